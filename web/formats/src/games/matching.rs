//! Match in saves and results.

use lianlian::Millis;
use lianlian::matching::{Game, Status};

use super::stored_game::{Phase, Score, StoredGame};
use crate::game_kind::GameKind;
use crate::ranking::Ranking;

impl StoredGame for Game {
    fn ranking(&self) -> Ranking {
        Ranking::Deck(GameKind::Match)
    }

    fn phase(&self, _now: Millis) -> Phase {
        match self.status() {
            Status::Ready => Phase::Ready,
            Status::Playing => Phase::Playing,
            Status::Paused => Phase::Paused,
            Status::Finished => Phase::Won,
        }
    }

    fn elapsed(&self, now: Millis) -> Millis {
        Game::elapsed(self, now)
    }

    /// A point for each card that was matched without a miss.
    fn result(&self, _now: Millis) -> Score {
        Score {
            won: self.status() == Status::Finished,
            helped: false,
            score: (self.pairs() - self.pairs_left()).saturating_sub(self.missed().len()) as u64,
            mark: self.pairs() as u64,
            place: None,
        }
    }

    fn save(&self, now: Millis) -> String {
        Game::save(self, now)
    }

    fn deal_code(&self) -> String {
        self.again().save(0)
    }
}
