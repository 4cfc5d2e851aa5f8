//! Boards as text: grids as people type or save them, and JSON. Needs the `notation` feature.

mod brackets;
mod cells;
mod doubts;
mod grid;
mod json;
mod rectangle;
mod write;

pub use grid::{EMPTY_MARKS, read_grid};
#[doc(hidden)]
pub use json::is_json;
pub use json::read_json;
#[doc(hidden)]
pub use write::JsonBoard;
pub use write::{write_grid, write_json};

use super::{Board, BoardError, Shift, Slot};
use crate::Face;

/// A board that was read, with the names that its faces had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedBoard {
    board: Board,
    names: Vec<(String, Face)>,
    remarks: Vec<Remark>,
}

/// Something that reading a grid took for granted, and that its author may want to know.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Remark {
    /// This line, counted from 1, was skipped.
    #[error("line {0} was taken as a title")]
    Title(usize),
    /// `0` was read as an empty cell, but the board looks as if it were a face.
    #[error("`0` was read as an empty cell")]
    ZeroIsEmpty,
    /// This line gave the board's size, and was skipped.
    #[error("line {0} was taken as the board's size")]
    Size(usize),
    /// This line was read as a row, but it numbers the columns or gives the size.
    #[error(
        "line {0} was read as a row, but looks like column numbers or the board's size; if so, delete it"
    )]
    MaybeTitle(usize),
    /// `-1`, which is a wall in JSON, was read as a face.
    #[error("`-1` was read as a face; write `#` for a wall, or `.` for an empty cell")]
    MinusOneIsFace,
    /// This face's name has half a pair of brackets.
    #[error("`{0}` was read as a face; if the bracket is no part of its name, delete it")]
    BracketInName(String),
    /// From this line on, cells were parted by spaces as well as by a separator.
    #[error("line {0}: spaces were taken to part cells too; put quotes around a name that has one")]
    SpacesPartCells(usize),
    /// The faces do not pair up, but would if each character were a cell.
    #[error("spaces were taken to part cells; if each character is a cell, write `.` for an empty one")]
    SpacesMayBeEmpty,
}

/// Why text is not a board. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text has no cells.
    #[error("there is no board in it")]
    Empty,
    /// A row is longer or shorter than the others.
    #[error("line {line}: this row has {found} cells, but the others have {expected}")]
    Ragged {
        /// The row's line.
        line: usize,
        /// Its length.
        found: usize,
        /// The usual length.
        expected: usize,
    },
    /// The board passes 48 columns or rows on this line.
    #[error("line {0}: the board is larger than 48 × 48")]
    TooLarge(usize),
    /// A quoted cell on this line does not end.
    #[error("line {0}: a quotation mark is not closed")]
    OpenQuote(usize),
    /// This line could be a row of empty cells, or a blank line that a spreadsheet padded.
    #[error(
        "line {0}: it has only separators; write `.` in its cells if it is an empty row, or else delete it"
    )]
    OnlySeparators(usize),
    /// The whole grid, or each of its rows from this line on, came out as one cell.
    #[error(
        "line {0}: the whole row was read as one cell; take away any quotation marks around it, and part its cells \
         with spaces, tabs, commas, semicolons or `|`"
    )]
    OneCell(usize),
    /// There are more than 255 faces.
    #[error("a board has at most 255 different faces")]
    TooManyFaces,
    /// The JSON is not a board.
    #[error("line {line}: {problem}")]
    Json {
        /// Where it was noticed.
        line: usize,
        /// What is wrong.
        problem: String,
    },
    /// The rows are not a board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// A cell, before faces have numbers.
enum Mark {
    Empty,
    Wall,
    Face(String),
}

impl NamedBoard {
    /// The board. Faces named 1 to 255 keep those numbers; others are numbered as they first appear.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What a face of the board was called.
    pub fn name(&self, face: Face) -> &str {
        self.names.iter().find(|named| named.1 == face).map_or("", |named| &named.0)
    }

    /// What was taken for granted.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    fn new(rows: Vec<Vec<Mark>>, ring: bool, shift: Shift) -> Result<Self, ReadError> {
        let own_number =
            |name: &str| name.parse().ok().filter(|_| !name.starts_with(['+', '0'])).and_then(Face::new);
        let numbered =
            rows.iter().flatten().all(|mark| !matches!(mark, Mark::Face(name) if own_number(name).is_none()));
        let mut names: Vec<(String, Face)> = Vec::new();
        let mut slot = |mark| match mark {
            Mark::Empty => Ok(Slot::Empty),
            Mark::Wall => Ok(Slot::Wall),
            Mark::Face(name) => {
                if let Some(known) = names.iter().find(|named| named.0 == name) {
                    return Ok(Slot::Tile(known.1));
                }
                let next = || u8::try_from(names.len() + 1).ok().and_then(Face::new);
                let face =
                    if numbered { own_number(&name) } else { next() }.ok_or(ReadError::TooManyFaces)?;
                names.push((name, face));
                Ok(Slot::Tile(face))
            }
        };
        let slots = rows.into_iter().map(|row| row.into_iter().map(&mut slot).collect());
        let slots: Vec<Vec<Slot>> = slots.collect::<Result<_, ReadError>>()?;
        Ok(Self { board: Board::new(&slots, ring, shift)?, names, remarks: Vec::new() })
    }
}
