//! Dealing a drawing, and saying why one cannot be dealt.

use super::{Drawing, Paint};
use crate::Cell;
use crate::link::{Deal, DealError, DealOptions};

/// As many as a built-in deck has.
const MOST_FACES: usize = 36;
/// With so few pairs, each has a face of its own.
const FEW_PAIRS: usize = 12;
/// A drawing is checked after each stroke, and dealt on a room's server, so a hard shape is given up on soon.
const WORK_LIMIT: usize = 6_000;

/// Why a drawing cannot be dealt, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{flaw}")]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub flaw: Flaw,
    /// The cells of the drawing that it is about.
    pub cells: Vec<Cell>,
}

/// What can be wrong with a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// There is no pair.
    #[error("a board needs two tiles")]
    TooFewTiles,
    /// Walls cut off a part with an odd number of tiles.
    #[error("walls seal off an odd number of tiles")]
    SealedOff,
    /// No order of play that was tried brought a partner within two turns of a tile.
    #[error("walls keep a tile from any partner")]
    Stranded,
    /// No tile that could leave touches this ice.
    #[error("ice touches no tile that could thaw it")]
    NeverThaws,
    /// No order of play that was tried got past the ice.
    #[error("ice keeps tiles from leaving")]
    FrozenIn,
}

impl Drawing {
    /// A deal that can be won. Of an odd number of tiles, one is left out. If any seed gives a deal, every seed does.
    pub fn deal(&self, seed: u64) -> Result<Deal, Fault> {
        let lone_ice = self.lone_ice();
        if self.tile_count() < 2 {
            return Err(Fault { flaw: Flaw::TooFewTiles, cells: Vec::new() });
        } else if !lone_ice.is_empty() {
            return Err(Fault { flaw: Flaw::NeverThaws, cells: lone_ice });
        }
        let options = self.options();
        let first = options.deal(0).map_err(|error| self.fault(&error))?;
        Ok(if seed == 0 { first } else { options.deal(seed).unwrap_or(first) })
    }

    /// How many different faces its deals have. Ice can leave no way to shuffle, so it has two tiles a face as far as
    /// the faces go: then no move spoils the board.
    pub fn faces(&self) -> usize {
        let pairs = self.tile_count() / 2;
        let wanted = if self.has_ice() { pairs } else { pairs.div_ceil(2).max(FEW_PAIRS) };
        wanted.min(pairs).min(MOST_FACES)
    }

    /// Whether it can be finished without undo, as a race has to be.
    pub fn suits_race(&self) -> bool {
        !self.has_ice() || self.faces() == self.tile_count() / 2
    }

    fn options(&self) -> DealOptions {
        DealOptions::shaped(self.layout(), self.faces() as u8).work_limit(WORK_LIMIT)
    }

    fn has_ice(&self) -> bool {
        self.ice().next().is_some()
    }

    fn ice(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&(_, paint)| paint == Paint::Ice).map(|(cell, _)| cell)
    }

    /// The ice that would be left if every tile thawed its neighbours.
    fn lone_ice(&self) -> Vec<Cell> {
        let mut thawing = *self;
        loop {
            let is_touched =
                |cell: &Cell| cell.neighbours().iter().any(|&next| thawing.get(next) == Paint::Tile);
            let Some(cell) = thawing.ice().find(is_touched) else { return thawing.ice().collect() };
            thawing.paint(cell, Paint::Tile);
        }
    }

    fn fault(&self, error: &DealError) -> Fault {
        let [corner, _] = self.corners();
        let drawn = |cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
        match *error {
            DealError::SealedOff(cell) => {
                let part = self.layout().regions().into_iter().find(|region| region.contains(&cell));
                Fault { flaw: Flaw::SealedOff, cells: part.into_iter().flatten().map(drawn).collect() }
            }
            DealError::Stranded(cell) => Fault { flaw: Flaw::Stranded, cells: vec![drawn(cell)] },
            _ => Fault { flaw: Flaw::FrozenIn, cells: self.ice().collect() },
        }
    }
}
