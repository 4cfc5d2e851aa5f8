//! Frozen tiles: they block paths, cannot be picked, and thaw when a tile next to them leaves.

use super::occupancy::{Lines, bits, padded, unpadded};
use super::{Board, BoardError, Move, Shift};
use crate::Cell;

/// A mask for each padded row. It is `None` whenever nothing is frozen, so other boards pay one test for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Ice(Option<Box<Lines>>);

impl Ice {
    #[inline]
    pub fn is_none(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    pub fn in_row(&self, row: usize) -> u64 {
        self.0.as_ref().map_or(0, |rows| rows[row & 63])
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        let (row, col) = padded(cell);
        self.in_row(row) >> col & 1 == 1
    }

    #[inline]
    pub fn holds(&self, pair: Move) -> bool {
        !self.is_none() && pair.cells().iter().any(|&cell| self.has(cell))
    }

    pub fn add(&mut self, cell: Cell) {
        let (row, col) = padded(cell);
        self.0.get_or_insert_with(|| Box::new([0; 64]))[row] |= 1 << col;
    }

    /// Keeps, in each padded row, the ice that `kept` has a bit for.
    pub fn retain(&mut self, kept: impl Fn(usize) -> u64) {
        if let Some(rows) = &mut self.0 {
            for (row, line) in rows.iter_mut().enumerate() {
                *line &= kept(row);
            }
        }
        self.forget_if_melted();
    }

    #[cold]
    pub fn thaw_around(&mut self, pair: Move) {
        if let Some(rows) = &mut self.0 {
            for (row, col) in pair.cells().map(padded) {
                rows[row - 1] &= !(1 << col);
                rows[row] &= !(0b101 << (col - 1));
                rows[row + 1] &= !(1 << col);
            }
        }
        self.forget_if_melted();
    }

    fn forget_if_melted(&mut self) {
        self.0.take_if(|rows| **rows == [0; 64]);
    }
}

impl Board {
    /// The same board with the tiles on these cells frozen too.
    ///
    /// ```
    /// use lianlian::link::{Board, Move, Shift, Slot};
    /// use lianlian::{Cell, Face};
    ///
    /// let [a, b] = [1, 2].map(|number| Slot::Tile(Face::new(number).unwrap()));
    /// let mut board = Board::new(&[vec![a, a, b, b]], false, Shift::None)?.with_ice([Cell::new(0, 2)])?;
    /// assert_eq!(board.moves().len(), 1);
    /// board.play(Move::new(Cell::new(0, 0), Cell::new(0, 1)))?;
    /// assert!(!board.is_frozen(Cell::new(0, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_ice(mut self, cells: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        for cell in cells {
            if self.shift() != Shift::None {
                return Err(BoardError::IceWithShift(self.shift()));
            }
            self.face(cell).ok_or(BoardError::IceWithoutTile(cell))?;
            self.ice.add(cell);
        }
        Ok(self)
    }

    /// Whether a frozen tile stands on a cell.
    pub fn is_frozen(&self, cell: Cell) -> bool {
        self.ice.has(cell) && self.get(cell).is_some()
    }

    /// The cells of the tiles that are still frozen, in reading order.
    pub fn ice(&self) -> impl Iterator<Item = Cell> {
        self.padded_rows().flat_map(|row| bits(self.ice.in_row(row)).map(move |col| unpadded(row, col)))
    }

    /// The tiles of a padded row that can be picked.
    #[inline]
    pub(super) fn thawed_in(&self, row: usize) -> u64 {
        self.tiles_in(row) & !self.ice.in_row(row)
    }
}
