//! Memory in saves and results.

use lianlian::Millis;
use lianlian::memory::{Content, Game, Mode, Players, Status};

use super::stored_game::{Phase, Score, StoredGame};
use crate::game_kind::GameKind;
use crate::ranking::{Ranking, Size};

impl StoredGame for Game {
    fn ranking(&self) -> Ranking {
        let settings = self.settings();
        let size = Size(settings.cols, settings.rows);
        let sums = if let Content::Arithmetic(level) = settings.content { Some(level) } else { None };
        match (settings.mode, settings.players) {
            (Mode::Classic, _) => Ranking::Classic(GameKind::Memory),
            (Mode::Daily(date), _) => Ranking::Daily(GameKind::Memory, date),
            (_, Players::Computer(strength)) => Ranking::Computer(size, strength),
            (_, Players::Together(_)) => Ranking::Together(size),
            _ => Ranking::FreeMemory { size, rule: settings.rule, preview: settings.preview, sums },
        }
    }

    fn phase(&self, now: Millis) -> Phase {
        match self.status(now) {
            Status::Ready => Phase::Ready,
            Status::Preview => Phase::Preview,
            Status::Playing => Phase::Playing,
            Status::Paused => Phase::Paused,
            // A draw with the computer is no win, but it is not shown as a loss.
            Status::Finished if self.is_won() || self.leaders().contains(&0) => Phase::Won,
            Status::Finished => Phase::Lost,
        }
    }

    fn elapsed(&self, now: Millis) -> Millis {
        Game::elapsed(self, now)
    }

    fn result(&self, _now: Millis) -> Score {
        Score {
            won: self.is_won(),
            helped: self.is_assisted(),
            score: self.picks().len() as u64,
            mark: self.review().map_or(0, |review| review.perfect_picks as u64),
            place: None,
        }
    }

    fn save(&self, now: Millis) -> String {
        Game::save(self, now)
    }

    /// A player who has no time limits may answer a challenge whose preview had one.
    fn deal_code(&self) -> String {
        let mut first = self.again();
        first.drop_preview_limit();
        first.save(0)
    }

    fn is_solo(&self) -> bool {
        self.settings().players == Players::Solo
    }
}
