//! How a level is written down.

use crate::link::preset::mirrored;
use crate::link::{Board, Difficulty, Shift, Slot};
use crate::{Cell, Face};

pub(super) struct Design {
    pub seconds: u16,
    pub faces: u8,
    pub shift: Shift,
    pub difficulty: Difficulty,
    pub layout: Layout,
}

pub(super) const fn level(
    seconds: u16,
    faces: u8,
    shift: Shift,
    difficulty: Difficulty,
    layout: Layout,
) -> Design {
    Design { seconds, faces, shift, difficulty, layout }
}

/// Rows parted by white space, with `o` for a tile and `#` for a wall.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// The top left quarter, to be mirrored.
    Quarter(&'static str),
    /// It may also have `*` for a frozen tile, and `?` for a veiled one.
    Whole(&'static str),
}

impl Layout {
    pub fn board(self) -> Board {
        let rows: Vec<&[u8]> = match self {
            Self::Quarter(quarter) => return mirrored(quarter),
            Self::Whole(drawing) => drawing.split_whitespace().map(str::as_bytes).collect(),
        };
        let slot = |cell: Cell| match rows[usize::from(cell.row)][usize::from(cell.col)] {
            b'#' => Slot::Wall,
            mark => Face::new(u8::from(mark != b'.')).map_or(Slot::Empty, Slot::Tile),
        };
        let mut board = Board::from_fn(rows[0].len() as u8, rows.len() as u8, true, Shift::None, slot);
        for cell in self.cells_marked(b'*') {
            board.ice.add(cell);
        }
        board
    }

    pub fn veils(self) -> impl Iterator<Item = Cell> {
        self.cells_marked(b'?')
    }

    fn cells_marked(self, wanted: u8) -> impl Iterator<Item = Cell> {
        let (Self::Quarter(drawing) | Self::Whole(drawing)) = self;
        (0..).zip(drawing.split_whitespace()).flat_map(move |(row, marks)| {
            (0..)
                .zip(marks.bytes())
                .filter(move |&(_, mark)| mark == wanted)
                .map(move |(col, _)| Cell::new(row, col))
        })
    }
}
