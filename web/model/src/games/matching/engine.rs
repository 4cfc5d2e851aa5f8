//! The two ways to play Match, as its driver sees them.

use lianlian::matching::{Drill, Game, Try};
use lianlian::{Face, Millis};

pub(super) enum Engine {
    /// It ends with its last board.
    Game(Game),
    Drill(Box<Drill>),
}

impl Engine {
    /// Of a drill, the board in play alone.
    pub fn game(&self) -> &Game {
        match self {
            Self::Game(game) => game,
            Self::Drill(drill) => drill.game(),
        }
    }

    /// `None` for a drill, which neither waits for Start nor pauses.
    pub fn game_mut(&mut self) -> Option<&mut Game> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub fn drill(&self) -> Option<&Drill> {
        if let Self::Drill(drill) = self { Some(drill) } else { None }
    }

    pub fn try_pair(&mut self, front: Face, back: Face, now: Millis) -> Option<Try> {
        match self {
            Self::Game(game) => game.try_pair(front, back, now),
            Self::Drill(drill) => drill.try_pair(front, back, now),
        }
    }

    pub fn boards_cleared(&self) -> usize {
        self.drill().map_or(self.game().boards_cleared(), Drill::boards_cleared)
    }

    pub fn try_count(&self) -> usize {
        self.drill().map_or_else(|| self.game().tries().count(), |drill| drill.pairs() + drill.misses())
    }
}
