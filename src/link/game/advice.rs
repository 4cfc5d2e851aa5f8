//! Hints that tell the truth.

use super::{Game, Step};
use crate::link::{Budget, Move, Verdict, solve};

/// The solver's work on a position, which can be done on another thread and handed back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Study {
    /// The [`Game::depth`] of the latest position found winnable, and its solution.
    pub winnable: Option<(usize, Vec<Move>)>,
    /// The least depth since then that was proved lost.
    pub lost_from: Option<usize>,
}

/// What to tell a player who asks for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// This move is legal and keeps the game winnable.
    Play(Move),
    /// The game cannot be won from here. Undoing `rewind` steps reaches a position that can.
    Lost {
        /// `None` if no earlier position is known to be winnable.
        rewind: Option<usize>,
    },
    /// The solver cannot tell. Undoing `rewind` steps reaches the last position known to be winnable.
    Unsure {
        /// `None` if there is none.
        rewind: Option<usize>,
    },
}

impl Game {
    /// Moves known to clear the board from here. It costs no search.
    pub fn solution(&self) -> Option<&[Move]> {
        self.here().solution.as_deref()
    }

    /// Solves the present position and, failing that, looks back for the last winnable one.
    /// Takes at most about three times `steps`.
    pub fn study(&self, steps: u64) -> Study {
        let mut found = Study::default();
        // Before a winnable position all are winnable, back to the last shuffle: so bisect.
        let last_deal = self.line[..=self.depth].iter().rposition(|position| position.step == Step::Deal);
        let mut low = self.last_winnable().map(|depth| depth + 1).max(last_deal).unwrap_or(0);
        let (mut high, mut probe, mut budget) = (self.depth + 1, self.depth, steps);
        while low < high {
            match solve(&self.line[probe].board, Budget::steps(budget)) {
                Verdict::Solvable(moves) => (found.winnable, low) = (Some((probe, moves)), probe + 1),
                Verdict::Impossible => (found.lost_from, high) = (Some(probe), probe),
                Verdict::Unknown => high = probe,
            }
            (probe, budget) = (low.midpoint(high), steps / 4);
        }
        found
    }

    /// Takes in a study of this same position, and says what follows. Solutions are checked, and kept.
    pub fn advise(&mut self, study: Study) -> Advice {
        if let Some((depth, moves)) = study.winnable {
            self.remember(depth, moves);
        }
        let rewind = self.last_winnable().map(|depth| self.depth - depth);
        match self.solution().and_then(<[Move]>::first) {
            Some(&pair) => Advice::Play(pair),
            None if study.lost_from.is_some() => Advice::Lost { rewind },
            None => Advice::Unsure { rewind },
        }
    }

    pub(super) fn last_winnable(&self) -> Option<usize> {
        self.line[..=self.depth].iter().rposition(|position| position.solution.is_some())
    }

    /// Keeps a solution if it is one, for its position and for those that led there.
    pub(super) fn remember(&mut self, mut depth: usize, mut moves: Vec<Move>) {
        if depth > self.depth || !self.line[depth].board.is_cleared_by(&moves) {
            return;
        }
        while self.line[depth].solution.is_none() {
            self.line[depth].solution = Some(moves.clone());
            let Step::Link(pair) = self.line[depth].step else { break };
            moves.insert(0, pair);
            depth -= 1;
        }
    }
}
