//! Random play: the measure of difficulty, and the solver's first try.

use super::moves::MoveLister;
use super::{Board, Budget, Move};
use crate::random::Random;

/// How one game of uniformly random legal moves went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    /// The moves played, until none was left.
    pub moves: Vec<Move>,
    /// How many moves were on offer before each of them.
    pub offered: Vec<u32>,
    /// Whether they cleared the board.
    pub cleared: bool,
}

impl Board {
    /// Plays uniformly random legal moves until the board is cleared or stuck.
    pub fn play_randomly(&self, seed: u64) -> Playout {
        self.playout(&mut Random::new(seed), &mut Budget::steps(u64::MAX))
    }

    /// Stops early, with the board not cleared, if the budget runs out.
    pub(super) fn playout(&self, random: &mut Random, budget: &mut Budget) -> Playout {
        let (mut board, mut lister, mut legal) = (self.clone(), MoveLister::default(), Vec::new());
        let (mut moves, mut offered) = (Vec::new(), Vec::new());
        while budget.spend(lister.list(&board, &mut legal))
            && let Some(pair) = random.pick(&legal)
        {
            moves.push(pair);
            offered.push(legal.len() as u32);
            board.take(pair, |_, _| ());
        }
        Playout { moves, offered, cleared: board.is_cleared() }
    }
}
