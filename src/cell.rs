//! The nouns that the games share.

use std::num::NonZeroU8;

/// A place on a board, counted from zero at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
}

impl Cell {
    /// The cell in `row` and `col`.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    pub(crate) const fn at(index: usize, cols: u8) -> Self {
        Self::new((index / cols as usize) as u8, (index % cols as usize) as u8)
    }

    pub(crate) const fn index(self, cols: u8) -> usize {
        self.row as usize * cols as usize + self.col as usize
    }

    /// The four cells around this one. Some may be off the board.
    pub(crate) fn neighbours(self) -> [Self; 4] {
        let step = |(down, right)| {
            Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
        };
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(step)
    }

    pub(crate) const fn is_beside(self, other: Self) -> bool {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col) == 1
    }
}

/// What matches: a number from 1 to 255. How a face looks is up to whoever draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(NonZeroU8);

impl Face {
    /// The face with this number, or `None` for 0.
    pub fn new(number: u8) -> Option<Self> {
        NonZeroU8::new(number).map(Self)
    }

    /// The face's number.
    pub const fn number(self) -> u8 {
        self.0.get()
    }
}
