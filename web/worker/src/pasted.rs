//! A board that a player pasted.

use lianlian::Face;
use lianlian::link::notation::{EMPTY_MARKS, NamedBoard, ReadError, Remark, is_json, read_grid, read_json};
use lianlian::link::{Advice, Clock, Game, Settings};
use lianlian_model::games::link::pasted::{BoardFault, BoardNote, BoardReading, ReadBoard};
use lianlian_model::platform::effect::BoardText;

pub fn read(asked: &BoardText, steps: u64) -> BoardReading {
    let is_json = is_json(&asked.text);
    let empty: Vec<&str> =
        EMPTY_MARKS.iter().copied().filter(|&mark| !asked.zero_is_face || mark != "0").collect();
    let named = if is_json { read_json(&asked.text) } else { read_grid(&asked.text, &empty) }.map_err(fault);
    BoardReading {
        notes: named.iter().flat_map(NamedBoard::remarks).map(note).collect(),
        board: named.and_then(|named| judge(&named, asked, is_json, steps)),
    }
}

/// The ring and the shift apply to a grid; JSON has its own.
fn judge(named: &NamedBoard, asked: &BoardText, is_json: bool, steps: u64) -> Result<ReadBoard, BoardFault> {
    let board =
        if is_json { named.board().clone() } else { named.board().with_rules(asked.ring, asked.shift) };
    if let Some(&odd) = board.odd_faces().first() {
        return Err(BoardFault::OddFace(named.name(odd).into()));
    }
    let last = board.tiles().map(|(_, face)| face.number()).max().ok_or(BoardFault::Empty)?;
    let mut game = Game::new(Settings::free(Clock::None), board);
    let doubt = match game.advise(game.study(steps)) {
        Advice::Play(_) => None,
        Advice::Lost { .. } => Some(BoardFault::Impossible),
        Advice::Unsure { .. } => Some(BoardFault::Undecided),
    };
    let names = (1..=last).filter_map(Face::new).map(|face| named.name(face).to_owned()).collect();
    Ok(ReadBoard { code: game.save(0), names, doubt })
}

fn note(remark: &Remark) -> BoardNote {
    match remark {
        Remark::Title(line) => BoardNote::Title(*line),
        Remark::Size(line) => BoardNote::Size(*line),
        Remark::MaybeTitle(line) => BoardNote::MaybeTitle(*line),
        Remark::ZeroIsEmpty => BoardNote::ZeroIsEmpty,
        Remark::MinusOneIsFace => BoardNote::MinusOneIsFace,
        Remark::BracketInName(name) => BoardNote::BracketInName(name.clone()),
        Remark::SpacesPartCells(line) => BoardNote::SpacesPartCells(*line),
        Remark::SpacesMayBeEmpty => BoardNote::SpacesMayBeEmpty,
        _ => BoardNote::Other(remark.to_string()),
    }
}

fn fault(error: ReadError) -> BoardFault {
    match error {
        ReadError::Empty => BoardFault::Empty,
        ReadError::Ragged { line, found, expected } => BoardFault::Ragged { line, found, expected },
        ReadError::TooLarge(_) | ReadError::TooManyFaces => BoardFault::TooLarge,
        ReadError::OpenQuote(line) => BoardFault::OpenQuote { line },
        ReadError::OnlySeparators(line) => BoardFault::OnlySeparators { line },
        ReadError::OneCell(line) => BoardFault::OneCell { line },
        _ => BoardFault::Other(error.to_string()),
    }
}

#[test]
fn a_grid_takes_the_forms_rules_and_json_keeps_its_own() {
    let doubt = |text: &str, ring| {
        let shift = lianlian::link::Shift::None;
        read(&BoardText { text: text.into(), ring, shift, zero_is_face: false }, 10_000)
            .board
            .map(|board| board.doubt)
    };
    assert_eq!(doubt("a b a b", true), Ok(None));
    assert_eq!(doubt("a b a b", false), Ok(Some(BoardFault::Impossible)));
    assert_eq!(doubt(r#"{"rows":[[1,2,1,2]],"ring":true}"#, false), Ok(None));
    assert_eq!(doubt("a b a", true), Err(BoardFault::OddFace("b".into())));
}
