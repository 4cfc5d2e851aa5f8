//! A Link position.

use std::sync::Arc;

use super::ice::Ice;
use super::occupancy::{MARGIN, Occupancy};
use super::shift::{Lane, Shift};
use super::{Move, MoveError};
use crate::{Cell, Face};

/// The most columns or rows that a board can have.
pub const MAX_SIDE: u8 = 48;

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Nothing: paths pass through.
    Empty,
    /// Blocks paths and never moves.
    Wall,
    /// A tile with this face.
    Tile(Face),
}

/// Why some rows are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are no cells, or too many.
    #[error("a board has 1 to {MAX_SIDE} columns and rows, not {cols} × {rows}")]
    Size {
        /// The columns asked for.
        cols: usize,
        /// The rows asked for.
        rows: usize,
    },
    /// A row is longer or shorter than the first.
    #[error("row {} has {found} cells, but the first row has {expected}", row + 1)]
    Ragged {
        /// The row, from zero.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// Ice stays in its place, so tiles may not slide.
    #[error("ice goes only with the shift `none`, not `{0}`")]
    IceWithShift(Shift),
    /// Only a tile can be frozen.
    #[error("the ice at [{}, {}], counted from zero, is on no tile", .0.row, .0.col)]
    IceWithoutTile(Cell),
}

/// Tiles and walls on a grid, with the ring and shift that they are played under.
///
/// ```
/// use lianlian::link::{Board, Move, Shift, Slot};
/// use lianlian::{Cell, Face};
///
/// let [a, b] = [1, 2].map(|number| Slot::Tile(Face::new(number).unwrap()));
/// let mut board = Board::new(&[vec![a, b, a, b]], true, Shift::Left)?;
/// board.play(Move::new(Cell::new(0, 0), Cell::new(0, 2)))?;
/// assert_eq!(board.get(Cell::new(0, 0)), Some(b));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Face numbers in reading order, 0 where there is no tile.
    pub(super) faces: Vec<u8>,
    pub(super) blocked: Occupancy,
    pub(super) ice: Ice,
    pub(super) frame: Arc<Frame>,
}

/// What no move changes.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub cols: u8,
    rows: u8,
    ring: bool,
    shift: Shift,
    /// The occupancy of the cleared board.
    pub walls: Occupancy,
    pub lanes: Vec<Lane>,
}

impl Board {
    /// Checks the rows and makes a board of them, as they stand: they are not shifted first.
    pub fn new(rows: &[Vec<Slot>], ring: bool, shift: Shift) -> Result<Self, BoardError> {
        let cols = rows.first().map_or(0, Vec::len);
        let (width, height) = checked_size(cols, rows.len())?;
        if let Some(row) = rows.iter().position(|row| row.len() != cols) {
            return Err(BoardError::Ragged { row, found: rows[row].len(), expected: cols });
        }
        let slot = |cell: Cell| rows[usize::from(cell.row)][usize::from(cell.col)];
        Ok(Self::from_fn(width, height, ring, shift, slot))
    }

    pub(super) fn from_fn(cols: u8, rows: u8, ring: bool, shift: Shift, slot: impl Fn(Cell) -> Slot) -> Self {
        let mut walls = Occupancy::empty(cols, rows, ring);
        let mut faces = Vec::with_capacity(usize::from(cols) * usize::from(rows));
        for cell in grid(cols, rows) {
            let slot = slot(cell);
            if slot == Slot::Wall {
                walls.fill(cell);
            }
            faces.push(if let Slot::Tile(face) = slot { face.number() } else { 0 });
        }
        let lanes = shift.lanes(cols, rows, |cell| walls.has(cell));
        let blocked = walls.clone();
        let frame = Arc::new(Frame { cols, rows, ring, shift, walls, lanes });
        let mut board = Self { faces, blocked, ice: Ice::default(), frame };
        board.block_tiles();
        board
    }

    /// The same cells under another ring and shift. Any shift but `None` melts the ice.
    pub fn with_rules(&self, ring: bool, shift: Shift) -> Self {
        let ice = if shift == Shift::None { self.ice.clone() } else { Ice::default() };
        Self { ice, ..Self::from_fn(self.cols(), self.rows(), ring, shift, |cell| self.slot(cell)) }
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> u8 {
        self.frame.cols
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> u8 {
        self.frame.rows
    }

    /// Whether paths may use the lane around the board.
    pub fn ring(&self) -> bool {
        self.frame.ring
    }

    /// How tiles slide after a move.
    pub fn shift(&self) -> Shift {
        self.frame.shift
    }

    /// What stands on a cell, or `None` if the cell is off the board.
    pub fn get(&self, cell: Cell) -> Option<Slot> {
        (cell.row < self.rows() && cell.col < self.cols()).then(|| self.slot(cell))
    }

    /// The face on a cell, if a tile stands there.
    pub fn face(&self, cell: Cell) -> Option<Face> {
        if let Slot::Tile(face) = self.get(cell)? { Some(face) } else { None }
    }

    /// Every cell and what stands on it, in reading order.
    pub fn slots(&self) -> impl Iterator<Item = (Cell, Slot)> {
        self.cells().map(|cell| (cell, self.slot(cell)))
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Face)> {
        self.cells().zip(&self.faces).filter_map(|(cell, &number)| Some((cell, Face::new(number)?)))
    }

    /// Whether no tile is left.
    pub fn is_cleared(&self) -> bool {
        self.blocked.rows == self.frame.walls.rows
    }

    /// The faces with an odd number of tiles. A board with one cannot be cleared.
    pub fn odd_faces(&self) -> Vec<Face> {
        let counts = self.face_counts();
        (1..=255).filter(|&number| counts[usize::from(number)] % 2 == 1).filter_map(Face::new).collect()
    }

    /// Removes a pair, thaws its neighbours, and shifts once. An illegal move changes nothing.
    pub fn play(&mut self, pair: Move) -> Result<(), MoveError> {
        self.check(pair)?;
        self.take(pair, |_, _| ());
        Ok(())
    }

    pub(super) fn check(&self, pair: Move) -> Result<(), MoveError> {
        let [a, b] = pair.cells();
        match (self.face(a), self.face(b)) {
            (Some(_), Some(_)) if self.ice.holds(pair) => Err(MoveError::Frozen),
            (Some(one), Some(other)) if one != other => Err(MoveError::DifferentFaces),
            (Some(_), Some(_)) if a != b => self.blocked.links(a, b).then_some(()).ok_or(MoveError::NoPath),
            _ => Err(MoveError::NotTwoTiles),
        }
    }

    pub(super) fn is_cleared_by(&self, moves: &[Move]) -> bool {
        let mut board = self.clone();
        moves.iter().all(|&pair| board.play(pair).is_ok()) && board.is_cleared()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        grid(self.cols(), self.rows())
    }

    #[inline]
    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.index(self.cols())
    }

    fn slot(&self, cell: Cell) -> Slot {
        match Face::new(self.faces[self.index(cell)]) {
            Some(face) => Slot::Tile(face),
            None if self.blocked.has(cell) => Slot::Wall,
            None => Slot::Empty,
        }
    }

    pub(super) fn face_counts(&self) -> [u16; 256] {
        let mut counts = [0; 256];
        for &face in &self.faces {
            counts[usize::from(face)] += 1;
        }
        counts[0] = 0;
        counts
    }

    pub(super) fn tile_count(&self) -> usize {
        self.faces.iter().filter(|&&face| face != 0).count()
    }

    /// The tiles of a padded row.
    #[inline]
    pub(super) fn tiles_in(&self, row: usize) -> u64 {
        self.blocked.rows[row & 63] & !self.frame.walls.rows[row & 63]
    }

    pub(super) fn padded_rows(&self) -> std::ops::Range<usize> {
        MARGIN..MARGIN + usize::from(self.rows())
    }

    /// Replaces every tile. No face may stand on a wall. Ice stays wherever a tile stands.
    pub(super) fn load(&mut self, faces: &[u8]) {
        self.faces.copy_from_slice(faces);
        self.blocked.clone_from(&self.frame.walls);
        self.block_tiles();
        self.ice.retain(|row| self.blocked.rows[row]);
    }

    /// Takes on the position of a board with the same frame. Only ice allocates.
    #[inline]
    pub(super) fn copy_position(&mut self, other: &Self) {
        self.faces.copy_from_slice(&other.faces);
        let rows = usize::from(self.rows()) + MARGIN;
        let cols = usize::from(self.cols()) + MARGIN;
        self.blocked.rows[..rows].copy_from_slice(&other.blocked.rows[..rows]);
        self.blocked.cols[..cols].copy_from_slice(&other.blocked.cols[..cols]);
        if !(self.ice.is_none() && other.ice.is_none()) {
            self.ice = other.ice.clone();
        }
    }

    fn block_tiles(&mut self) {
        for (row, faces) in self.faces.chunks(usize::from(self.frame.cols)).enumerate() {
            let mut line = 0;
            for (col, &face) in faces.iter().enumerate() {
                line |= u64::from(face != 0) << (col + MARGIN);
                self.blocked.cols[(col + MARGIN) & 63] |= u64::from(face != 0) << (row + MARGIN);
            }
            self.blocked.rows[row + MARGIN] |= line;
        }
    }

    /// Plays a move that is known to be legal. `slid` is called for each tile that slides, by cell index.
    #[inline]
    pub(super) fn take(&mut self, pair: Move, slid: impl FnMut(usize, usize)) {
        for cell in pair.cells() {
            self.faces[cell.index(self.frame.cols)] = 0;
            self.blocked.free(cell);
        }
        if !self.ice.is_none() {
            self.ice.thaw_around(pair);
        }
        self.slide(slid);
    }
}

pub(super) fn checked_size(cols: usize, rows: usize) -> Result<(u8, u8), BoardError> {
    let fits = |side| (1..=usize::from(MAX_SIDE)).contains(&side);
    if fits(cols) && fits(rows) { Ok((cols as u8, rows as u8)) } else { Err(BoardError::Size { cols, rows }) }
}

fn grid(cols: u8, rows: u8) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}
