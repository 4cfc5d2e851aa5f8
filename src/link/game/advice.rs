//! Hints that tell the truth.

use super::{Game, Step, Study};
use crate::link::Move;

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
