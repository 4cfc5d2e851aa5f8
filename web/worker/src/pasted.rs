//! A board that a player pasted.

use lianlian::Face;
use lianlian::link::notation::{EMPTY_MARKS, ReadError, read_grid, read_json};
use lianlian::link::{Advice, Clock, Game, Settings};
use wasm_bindgen::prelude::*;

/// On success: `solvable`, `impossible` or `unknown`, the code of a game on the board, and its faces' names.
/// Otherwise: the kind of fault, and what the page's sentence about it needs.
/// `ring` and `shift` apply to a grid; JSON has its own.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(text: &str, ring: bool, shift: &str, zero_is_face: bool) -> Vec<String> {
    let is_json = ["{", "[["].iter().any(|start| text.trim_start().starts_with(start));
    let empty: Vec<&str> = EMPTY_MARKS.iter().copied().filter(|&mark| !zero_is_face || mark != "0").collect();
    let named = match if is_json { read_json(text) } else { read_grid(text, &empty) } {
        Ok(named) => named,
        Err(error) => return fault(&error),
    };
    let board = if is_json {
        named.board().clone()
    } else {
        named.board().with_rules(ring, shift.parse().unwrap_or_default())
    };
    if let Some(&odd) = board.odd_faces().first() {
        return vec!["odd".into(), named.name(odd).into()];
    }
    let Some(last) = board.tiles().map(|(_, face)| face.number()).max() else {
        return fault(&ReadError::Empty);
    };
    let mut game = Game::new(Settings::free(Clock::None), board);
    let verdict = match game.advise(game.study(crate::STEPS)) {
        Advice::Play(_) => "solvable",
        Advice::Lost { .. } => "impossible",
        Advice::Unsure { .. } => "unknown",
    };
    let names = (1..=last).filter_map(Face::new).map(|face| named.name(face).to_owned());
    [verdict.into(), game.save(0)].into_iter().chain(names).collect()
}

fn fault(error: &ReadError) -> Vec<String> {
    let (kind, numbers) = match *error {
        ReadError::Empty => ("empty", vec![]),
        ReadError::Ragged { line, found, expected } => ("ragged", vec![line, found, expected]),
        ReadError::TooLarge(_) | ReadError::TooManyFaces => ("too-large", vec![]),
        ReadError::OpenQuote(line) => ("quote", vec![line]),
        ReadError::OnlySeparators(line) => ("separators", vec![line]),
        _ => return vec!["other".into(), error.to_string()],
    };
    std::iter::once(kind.into()).chain(numbers.iter().map(usize::to_string)).collect()
}
