//! A move: the two cells of a pair.

use crate::Cell;
use crate::code::{CodeError, Reader, Writer};

/// Two cells whose tiles leave together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    first: Cell,
    second: Cell,
}

impl Move {
    /// The move between two cells, given in either order.
    #[inline]
    pub fn new(a: Cell, b: Cell) -> Self {
        let in_order = u16::from_be_bytes([a.row, a.col]) <= u16::from_be_bytes([b.row, b.col]);
        if in_order { Self { first: a, second: b } } else { Self { first: b, second: a } }
    }

    /// Both cells, in reading order.
    pub const fn cells(self) -> [Cell; 2] {
        [self.first, self.second]
    }
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// A cell holds no tile, or the two cells are one.
    #[error("a move needs two tiles")]
    NotTwoTiles,
    /// The tiles have different faces.
    #[error("the faces differ")]
    DifferentFaces,
    /// No path of at most two turns joins the tiles.
    #[error("no path of at most two turns joins the tiles")]
    NoPath,
    /// A tile is frozen.
    #[error("a tile is frozen")]
    Frozen,
}

/// A byte for each cell, so only for boards up to 16 × 16.
pub(super) fn write_move(writer: &mut Writer, pair: Move) {
    writer.bytes(&pair.cells().map(|cell| cell.row << 4 | cell.col));
}

pub(super) fn read_move(reader: &mut Reader) -> Result<Move, CodeError> {
    let [a, b] = reader.bytes()?.map(|byte| Cell::new(byte >> 4, byte & 0xf));
    Ok(Move::new(a, b))
}
