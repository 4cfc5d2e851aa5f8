//! One board: a column of fronts and a column of backs.

use crate::random::Random;
use crate::{Cell, Face};

/// The most fronts that a board has.
pub(super) const MAX_FRONTS: usize = 12;

/// The two sides of a card. Fronts lie in column 0, and backs in column 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// What is asked.
    Front,
    /// What answers it.
    Back,
}

/// A board as it lies. Each front has its back here, and some backs may match nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// From the top, as they were dealt.
    pub(super) fronts: Vec<Face>,
    pub(super) backs: Vec<Face>,
    matched: Vec<Face>,
}

impl Board {
    pub(super) fn new(fronts: Vec<Face>, backs: Vec<Face>) -> Self {
        Self { fronts, backs, matched: Vec::new() }
    }

    /// As many as it was dealt backs. Fewer fronts lie in the middle rows.
    pub fn rows(&self) -> u8 {
        self.backs.len() as u8
    }

    /// The fronts that are left, from the top.
    pub fn fronts(&self) -> impl Iterator<Item = Face> {
        self.fronts.iter().copied().filter(|face| !self.matched.contains(face))
    }

    /// The backs that are left, from the top.
    pub fn backs(&self) -> impl Iterator<Item = Face> {
        self.backs.iter().copied().filter(|face| !self.matched.contains(face))
    }

    /// What lies in a cell. `None` if it is empty, or off the board.
    pub fn at(&self, cell: Cell) -> Option<(Face, Side)> {
        let row = usize::from(cell.row);
        let (face, side) = match cell.col {
            0 => (self.fronts.get(row.checked_sub(self.first_front_row())?)?, Side::Front),
            1 => (self.backs.get(row)?, Side::Back),
            _ => return None,
        };
        (!self.matched.contains(face)).then_some((*face, side))
    }

    /// Where a side was dealt, even if it has left since.
    pub fn cell_of(&self, face: Face, side: Side) -> Option<Cell> {
        let row_in = |column: &[Face]| column.iter().position(|&other| other == face);
        Some(match side {
            Side::Front => Cell::new((self.first_front_row() + row_in(&self.fronts)?) as u8, 0),
            Side::Back => Cell::new(row_in(&self.backs)? as u8, 1),
        })
    }

    pub(super) fn remove(&mut self, face: Face) {
        self.matched.push(face);
    }

    pub(super) fn as_dealt(&self) -> Self {
        Self::new(self.fronts.clone(), self.backs.clone())
    }

    pub(super) fn shuffled(&self, random: &mut Random) -> Self {
        let mut board = self.as_dealt();
        random.shuffle(&mut board.fronts);
        random.shuffle(&mut board.backs);
        board
    }

    fn first_front_row(&self) -> usize {
        (self.backs.len() - self.fronts.len()) / 2
    }
}
