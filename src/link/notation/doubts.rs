//! Signs that a grid may not have been read as it was meant.

use unicode_segmentation::UnicodeSegmentation;

use super::cells::{self, Line, Parting};
use super::{NamedBoard, Remark, brackets};

/// `lines` are the board's own, and `zeros` is how many cells were `0` and read as empty.
pub(super) fn of(read: &NamedBoard, lines: &[Line], zeros: usize) -> Vec<Remark> {
    let board = &read.board;
    let names = || read.names.iter().map(|(name, _)| name.as_str());
    let is_odd = !board.odd_faces().is_empty();
    let is_like_a_face = board.face_counts().iter().all(|&count| count == 0 || usize::from(count) == zeros);
    let heading = lines.first().filter(|first| {
        numbers_columns(first) || gives_size(first, [board.cols(), board.rows() - 1]) && lines.len() > 1
    });
    let doubts = [
        heading.map(|first| Remark::MaybeTitle(first.number)),
        (zeros > 0 && (is_like_a_face || is_odd)).then_some(Remark::ZeroIsEmpty),
        names().any(|name| name == "-1").then_some(Remark::MinusOneIsFace),
        names().find(|name| brackets::is_stray(name)).map(|name| Remark::BracketInName(name.into())),
        (is_odd && pairs_up_by_character(lines)).then_some(Remark::SpacesMayBeEmpty),
    ];
    doubts.into_iter().flatten().collect()
}

/// Whether a line holds just these two numbers, in either order.
pub(super) fn gives_size(line: &Line, [cols, rows]: [u8; 2]) -> bool {
    let parts =
        line.text.split(|character| cells::SEPARATORS.contains(&character) || " x×*\"".contains(character));
    let numbers: Option<Vec<u8>> =
        parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect();
    numbers.is_some_and(|numbers| numbers == [cols, rows] || numbers == [rows, cols])
}

/// `0,1,2`, which data tools write above a table, with an empty field first if they number the rows too.
fn numbers_columns(line: &Line) -> bool {
    let cells = cells::split(&line.text, Parting::Any).unwrap_or_default();
    let numbers: Vec<&String> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    numbers.len() > 1 && numbers.iter().enumerate().all(|(place, number)| **number == place.to_string())
}

fn pairs_up_by_character(lines: &[Line]) -> bool {
    let mut characters: Vec<&str> = lines.iter().flat_map(|line| line.text.graphemes(true)).collect();
    let has_spaces =
        characters.contains(&" ") && !lines.iter().any(|line| line.text.contains(cells::SEPARATORS));
    characters.retain(|character| !" ._-0#".contains(character));
    characters.sort_unstable();
    has_spaces && characters.chunk_by(|a, b| a == b).all(|same| same.len().is_multiple_of(2))
}
