//! Link (连连看, Shisen-Sho): remove equal tiles that a path of at most two turns joins.

pub mod battle;
mod board;
mod deal;
pub mod drawing;
pub mod endless;
mod game;
mod ice;
mod journey;
mod moves;
#[cfg(feature = "notation")]
pub mod notation;
mod occupancy;
mod pair;
mod path;

mod preset;
mod regions;
mod shift;
mod solver;

pub use board::{Board, BoardError, MAX_SIDE, Slot};
pub use deal::{Deal, DealError, DealOptions, Difficulty};
pub use game::{Advice, Clock, Game, Hand, Help, Mode, Pick, Refusal, Settings, Status, Study, Tile};
pub use journey::Level;
pub use pair::{Move, MoveError};
pub use path::{Path, Point};

pub use preset::Preset;
pub use shift::Shift;
pub use solver::{Budget, Verdict, solve};
