//! A board back to text. Faces are written as their numbers.

use serde::Serialize;

use crate::Cell;
use crate::link::{Board, Slot};

/// A text grid in even columns, which [`read_grid`](super::read_grid) reads back. A grid has no place for the
/// ring, the shift or ice; [`write_json`] keeps those.
///
/// ```
/// use lianlian::link::notation::{read_json, write_grid};
///
/// let named = read_json("[[12, 0, 12], [3, -1, 3]]")?;
/// assert_eq!(write_grid(named.board()), "12  . 12\n 3  #  3\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_grid(board: &Board) -> String {
    let cells = rows(board, |slot| match slot {
        Slot::Empty => ".".to_owned(),
        Slot::Wall => "#".to_owned(),
        Slot::Tile(face) => face.number().to_string(),
    });
    let width = cells.iter().flatten().map(String::len).max().unwrap_or(1);
    // In a single column, a comma keeps 12 from reading as 1 and 2.
    let end = if board.cols() == 1 { ",\n" } else { "\n" };
    let line = |row: &Vec<String>| {
        row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(" ") + end
    };
    cells.iter().map(line).collect()
}

/// One line of JSON, which [`read_json`](super::read_json) reads back as the same board.
pub fn write_json(board: &Board) -> String {
    serde_json::to_string(&JsonBoard::of(board)).expect("numbers and names are always JSON")
}

/// For the program, which adds keys of its own.
#[doc(hidden)]
#[derive(Debug, Serialize)]
pub struct JsonBoard {
    rows: Vec<Vec<i16>>,
    ring: bool,
    shift: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ice: Option<Vec<[u8; 2]>>,
}

impl JsonBoard {
    pub fn of(board: &Board) -> Self {
        let ice: Vec<[u8; 2]> = board.ice().map(|cell| [cell.row, cell.col]).collect();
        let rows = rows(board, |slot| match slot {
            Slot::Empty => 0,
            Slot::Wall => -1,
            Slot::Tile(face) => face.number().into(),
        });
        Self { rows, ring: board.ring(), shift: board.shift().name(), ice: (!ice.is_empty()).then_some(ice) }
    }
}

fn rows<T>(board: &Board, cell: impl Fn(Slot) -> T) -> Vec<Vec<T>> {
    let row = |row| (0..board.cols()).filter_map(|col| board.get(Cell::new(row, col))).map(&cell).collect();
    (0..board.rows()).map(row).collect()
}
