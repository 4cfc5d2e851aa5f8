//! A battle against computers in saves and results.

use lianlian::Millis;
use lianlian::link::Status;
use lianlian::link::battle::Game;

use super::stored_game::{Phase, Score, StoredGame};
use crate::ranking::Ranking;

impl StoredGame for Game {
    fn ranking(&self) -> Ranking {
        Ranking::Battle(self.computers())
    }

    fn phase(&self, _now: Millis) -> Phase {
        self.status().into()
    }

    fn elapsed(&self, now: Millis) -> Millis {
        Game::elapsed(self, now)
    }

    fn result(&self, _now: Millis) -> Score {
        let standings = self.battle().standings();
        Score {
            won: self.status() == Status::Won,
            helped: false,
            score: standings.fighters()[Self::PLAYER].pairs() as u64,
            mark: 0,
            place: self.battle().winner().map(|_| standings.rank(Self::PLAYER) as u8),
        }
    }

    fn save(&self, now: Millis) -> String {
        Game::save(self, now)
    }

    fn deal_code(&self) -> String {
        format!("{} {}", self.ranking(), self.seed())
    }

    fn is_solo(&self) -> bool {
        false
    }
}
