//! A position that knows where each tile is, so that a pair can be named by its tiles while they slide.

use super::tracked::Tracked;
use crate::Cell;
use crate::link::{Board, Move};

/// A tile's number, as in [`Tracked`].
pub(super) type Tile = u16;

#[derive(Clone)]
pub(super) struct Located {
    tracked: Tracked,
    /// For each tile. One that has left keeps its last cell.
    cells: Vec<Cell>,
}

impl Located {
    /// `tiles` is how many there were when they were numbered.
    pub fn new(tracked: Tracked, tiles: usize) -> Self {
        let mut cells = vec![Cell::new(0, 0); tiles];
        for (cell, _) in tracked.board.tiles() {
            cells[tracked.tile_on(cell)] = cell;
        }
        Self { tracked, cells }
    }

    pub fn board(&self) -> &Board {
        &self.tracked.board
    }

    pub fn copy_position(&mut self, other: &Self) {
        self.tracked.copy_position(&other.tracked);
        self.cells.copy_from_slice(&other.cells);
    }

    #[inline]
    pub fn cell(&self, tile: Tile) -> Cell {
        self.cells[usize::from(tile)]
    }

    pub fn has(&self, tile: Tile) -> bool {
        let cell = self.cell(tile);
        self.board().face(cell).is_some() && self.tracked.tile_on(cell) == usize::from(tile)
    }

    pub fn is_exposed(&self, tile: Tile) -> bool {
        self.board().blocked.is_exposed(self.cell(tile))
    }

    pub fn tiles_of(&self, pair: Move) -> [Tile; 2] {
        self.tracked.tiles_of(pair).map(|tile| tile as Tile)
    }

    #[inline(always)]
    pub fn links(&self, [a, b]: [Tile; 2]) -> bool {
        let (blocked, a, b) = (&self.board().blocked, self.cell(a), self.cell(b));
        (blocked.is_exposed(a) & blocked.is_exposed(b) | a.is_beside(b)) && self.joins(a, b)
    }

    /// Kept apart from the quick test before it, which most pairs fail.
    #[inline(never)]
    fn joins(&self, a: Cell, b: Cell) -> bool {
        self.board().blocked.links(a, b) && !self.board().ice.holds(Move::new(a, b))
    }

    /// The pair must link.
    #[inline]
    pub fn take(&mut self, [a, b]: [Tile; 2]) -> Move {
        let (pair, cols) = (Move::new(self.cell(a), self.cell(b)), self.board().cols());
        self.tracked.take_and_tell(pair, |tile, to| self.cells[tile] = Cell::at(to, cols));
        pair
    }
}
