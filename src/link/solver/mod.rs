//! Deciding whether a board can be cleared. `docs/solver.md` explains the ideas.

mod beam;
mod budget;
mod clauses;
mod deadlock;
mod depth_first;
mod dominance;
mod guide;
mod jam;
mod lanes;
mod line;
mod located;
mod mender;
mod pair;
mod pairing;
mod policy;
mod seen;
mod tracked;
mod verdict;

pub(super) use beam::Beam;
pub use budget::Budget;
pub(super) use guide::Guide;
pub(super) use mender::Mender;
pub use verdict::Verdict;

use super::{Board, Shift};
use depth_first::DepthFirst;
use policy::Policy;

/// Enough for a few games on a small board, and for one on any.
const FIRST_TURN: u64 = 20_000;
const LONGEST_TURN: u64 = 4_000_000;

/// Decides a board, within a budget and 64 MB. The same board and steps give the same verdict.
pub fn solve(board: &Board, mut budget: Budget<'_>) -> Verdict {
    decide(board, Expecting::Either, &mut budget)
}

/// How the steps are shared between the search for a solution and the search for a proof that there is none.
#[derive(Clone, Copy)]
pub(super) enum Expecting {
    Either,
    /// A long search has found no solution already.
    Lost,
}

pub(super) fn decide(board: &Board, expecting: Expecting, budget: &mut Budget<'_>) -> Verdict {
    if !board.odd_faces().is_empty() || !board.regions_pair_up() {
        return Verdict::Impossible;
    }
    if board.shift() == Shift::None && pairing::fits(board) {
        return pairing::search(board, budget);
    }
    // The three fail on different boards, so they take turns. Proofs are the slowest to come.
    let mut policy = Policy::new(board);
    let mut beam = Beam::new(board);
    let mut prover = DepthFirst::new(board);
    let prover_turns = match expecting {
        Expecting::Either => 2,
        Expecting::Lost => 16,
    };
    let mut turn = FIRST_TURN;
    while budget.left() > 0 {
        let verdict = prover.search(prover_turns * turn, budget);
        if verdict != Verdict::Unknown {
            return verdict;
        }
        if let Some(moves) = policy.search(turn, budget).or_else(|| beam.search(turn, budget)) {
            return Verdict::Solvable(moves);
        }
        turn = LONGEST_TURN.min(turn * 2);
    }
    Verdict::Unknown
}
