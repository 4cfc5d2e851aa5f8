//! The cells of a drawing.

use crate::link::{Board, Shift, Slot};
use crate::{Cell, Face};

/// What a cell of a drawing holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Nothing.
    Empty,
    /// A tile, whose face is dealt later.
    Tile,
    /// A wall.
    Wall,
    /// A frozen tile.
    Ice,
}

impl Paint {
    pub(super) const ALL: [Self; 4] = [Self::Empty, Self::Tile, Self::Wall, Self::Ice];

    /// Whether it is a tile, frozen or not.
    pub fn is_tile(self) -> bool {
        matches!(self, Self::Tile | Self::Ice)
    }
}

/// A grid of up to 16 × 16. It prints as a short code for a link, and parses from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    cols: u8,
    rows: u8,
    /// Two bits a cell, which keeps it small enough to copy.
    lines: [u32; Self::MAX_SIDE as usize],
}

impl Drawing {
    /// The most columns or rows.
    pub const MAX_SIDE: u8 = 16;

    /// An empty one. `None` if a side is out of range.
    pub fn new(cols: u8, rows: u8) -> Option<Self> {
        let fits = |side| (1..=Self::MAX_SIDE).contains(&side);
        (fits(cols) && fits(rows)).then_some(Self { cols, rows, lines: Default::default() })
    }

    /// The number of columns.
    pub fn cols(&self) -> u8 {
        self.cols
    }

    /// The number of rows.
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// A cell off the grid is empty.
    pub fn get(&self, cell: Cell) -> Paint {
        if !self.has(cell) {
            return Paint::Empty;
        }
        Paint::ALL[(self.lines[usize::from(cell.row)] >> (2 * cell.col)) as usize & 3]
    }

    /// A cell off the grid is passed over.
    pub fn paint(&mut self, cell: Cell, paint: Paint) {
        if self.has(cell) {
            let line = &mut self.lines[usize::from(cell.row)];
            *line = *line & !(3 << (2 * cell.col)) | (paint as u32) << (2 * cell.col);
        }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Paint)> {
        let cells = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| Cell::new(row, col)));
        cells.map(|cell| (cell, self.get(cell)))
    }

    /// How many tiles it has, frozen or not.
    pub fn tile_count(&self) -> usize {
        self.cells().filter(|(_, paint)| paint.is_tile()).count()
    }

    /// Whether nothing is drawn.
    pub fn is_blank(&self) -> bool {
        self.lines.iter().all(|&line| line == 0)
    }

    /// The same picture in the middle of another grid, less what falls off it. `None` if a side is out of range.
    pub fn resized(&self, cols: u8, rows: u8) -> Option<Self> {
        let mut resized = Self::new(cols, rows)?;
        let moved = |place: u8, from: u8, to: u8| place.wrapping_add_signed((to as i8 - from as i8) / 2);
        for (cell, paint) in self.cells() {
            resized
                .paint(Cell::new(moved(cell.row, self.rows, rows), moved(cell.col, self.cols, cols)), paint);
        }
        Some(resized)
    }

    /// Where its tiles, walls and ice stand, without the empty margins. Every tile has the same face.
    pub fn layout(&self) -> Board {
        let [first, last] = self.corners();
        let paint = |cell: Cell| self.get(Cell::new(first.row + cell.row, first.col + cell.col));
        let slot = |cell| match paint(cell) {
            Paint::Wall => Slot::Wall,
            paint => Face::new(paint.is_tile().into()).map_or(Slot::Empty, Slot::Tile),
        };
        let mut board =
            Board::from_fn(last.col - first.col + 1, last.row - first.row + 1, true, Shift::None, slot);
        for cell in board.cells().filter(|&cell| paint(cell) == Paint::Ice) {
            board.ice.add(cell);
        }
        board
    }

    /// The top left and the bottom right of what is drawn.
    pub(super) fn corners(&self) -> [Cell; 2] {
        let drawn = self.cells().filter(|&(_, paint)| paint != Paint::Empty).map(|(cell, _)| [cell; 2]);
        let widen = |[first, last]: [Cell; 2], [cell, _]: [Cell; 2]| {
            [Cell::new(first.row, first.col.min(cell.col)), Cell::new(cell.row, last.col.max(cell.col))]
        };
        drawn.reduce(widen).unwrap_or([Cell::new(0, 0); 2])
    }

    fn has(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }
}
