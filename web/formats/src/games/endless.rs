//! Endless in saves and results.

use lianlian::Millis;
use lianlian::link::endless::Run;

use super::stored_game::{Phase, Score, StoredGame};
use crate::ranking::Ranking;

impl StoredGame for Run {
    fn ranking(&self) -> Ranking {
        Ranking::Endless
    }

    fn phase(&self, now: Millis) -> Phase {
        self.status(now).into()
    }

    fn elapsed(&self, now: Millis) -> Millis {
        Run::elapsed(self, now)
    }

    /// A run that is given up keeps the boards that it cleared.
    fn result(&self, _now: Millis) -> Score {
        Score {
            won: self.boards_cleared() > 0,
            helped: self.is_assisted(),
            score: self.score().into(),
            mark: self.boards_cleared() as u64,
            place: None,
        }
    }

    fn save(&self, now: Millis) -> String {
        Run::save(self, now)
    }

    fn deal_code(&self) -> String {
        format!("{} {}", self.ranking(), self.seed())
    }
}
