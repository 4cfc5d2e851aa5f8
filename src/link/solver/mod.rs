//! Deciding whether a board can be cleared. `docs/solver.md` explains the ideas.

mod annealing;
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
use annealing::Annealing;

/// Enough for a few games on a small board, and for one on any.
const FIRST_TURN: u64 = 20_000;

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
    // Local search and the beam fail on different boards, so they take turns.
    let (mut annealing, mut turn) = (Annealing::new(board), FIRST_TURN);
    for width in beam::widths(board) {
        if let Some(moves) = annealing.search(turn, &mut budget) {
            return Verdict::Solvable(moves);
        }
        let before = budget.left();
        if let Some(verdict) = beam::search(board, width, &mut budget) {
            return verdict;
        }
        turn = (before - budget.left()) * 4;
    }
    depth_first::search(board, &mut budget)
}
