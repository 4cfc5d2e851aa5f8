//! Tiles that lie face down. A veil changes no move, so it belongs to the game and not to its board.

use super::Game;
use crate::Cell;

impl Game {
    /// The same game, in which the tiles that began on these cells lie face down. A veil follows its tile
    /// through slides and shuffles. Cells without a tile are passed over.
    #[must_use]
    pub fn with_veils(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.veiled.extend(cells.into_iter().filter_map(|cell| self.line[0].tile(cell)));
        self
    }

    /// Turns the tiles that now stand on these cells face down, and every other face up.
    pub fn set_veils(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.veiled = cells.into_iter().filter_map(|cell| self.tile(cell)).collect();
    }

    /// Whether the tile on a cell lies face down. Whoever draws it shows its face only while it is held, and
    /// briefly when it is the second tile of a miss.
    pub fn is_veiled(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| self.veiled.contains(&tile))
    }

    /// Where the veiled tiles began, in reading order.
    pub fn first_veils(&self) -> impl Iterator<Item = Cell> {
        let first = &self.line[0];
        first.board.cells().filter(|&cell| first.tile(cell).is_some_and(|tile| self.veiled.contains(&tile)))
    }
}
