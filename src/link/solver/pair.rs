//! A pairing that the search without shifts may choose.

use super::clauses::Choice;
use crate::Cell;
use crate::link::Board;
use crate::link::occupancy::{Occupancy, padded};

/// Two tiles of one face, and the choice that they leave together.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub a: Cell,
    pub b: Cell,
    pub choice: Choice,
}

impl Pair {
    /// Whether it could leave if, of `start`, only `blocked` were left. Taking more away never makes it false.
    #[inline]
    pub fn links(self, blocked: &Occupancy, start: &Board) -> bool {
        (blocked.is_exposed(self.a) & blocked.is_exposed(self.b) | self.a.is_beside(self.b))
            && blocked.links(self.a, self.b)
            && (start.ice.is_none() || is_thawed(self.a, blocked, start) && is_thawed(self.b, blocked, start))
    }
}

fn is_thawed(cell: Cell, blocked: &Occupancy, start: &Board) -> bool {
    let (row, col) = padded(cell);
    let gone = |row: usize| start.tiles_in(row) & !blocked.rows[row];
    let warmed = gone(row - 1) | gone(row + 1) | gone(row) << 1 | gone(row) >> 1;
    (warmed | !start.ice.in_row(row)) >> col & 1 == 1
}
