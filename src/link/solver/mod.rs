//! Deciding whether a board can be cleared. `docs/solver.md` explains the ideas.

mod beam;
mod budget;
mod clauses;
mod deadlock;
mod depth_first;
mod judge;
mod pairing;
mod seen;

pub use budget::Budget;

use super::{Board, Move, Shift};
use crate::random::Random;

/// The solver's answer. It is never wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves clear the board. Each is given on the board as it then stands.
    Solvable(Vec<Move>),
    /// No order of moves clears the board.
    Impossible,
    /// The budget ran out first.
    Unknown,
}

/// Decides a board, within a budget and 64 MB. The same board and steps give the same verdict.
pub fn solve(board: &Board, mut budget: Budget<'_>) -> Verdict {
    if !board.odd_faces().is_empty() || !board.regions_pair_up() {
        return Verdict::Impossible;
    }
    if board.shift() == Shift::None && pairing::fits(board) {
        return pairing::search(board, &mut budget);
    }
    let mut random = Random::new(0);
    for _ in 0..4 {
        let playout = board.playout(&mut random, &mut budget);
        if playout.cleared {
            return Verdict::Solvable(playout.moves);
        }
    }
    beam::search(board, &mut budget).unwrap_or_else(|| depth_first::search(board, &mut budget))
}
