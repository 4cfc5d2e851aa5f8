//! The trait that each of the library's games implements here.

use std::any::Any;

use lianlian::Millis;

use crate::ranking::Ranking;

pub trait StoredGame: Any {
    fn ranking(&self) -> Ranking;
    fn phase(&self, now: Millis) -> Phase;
    fn elapsed(&self, now: Millis) -> Millis;
    fn result(&self, now: Millis) -> Score;
    /// Its whole record, as a code.
    fn save(&self, now: Millis) -> String;
    /// Equal for two games that can be compared as a challenge and its answer.
    fn deal_code(&self) -> String;

    /// The code that a challenge carries.
    fn share(&self, now: Millis) -> String {
        self.save(now)
    }

    /// Whether one person plays, against the clock.
    fn is_solo(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Ready,
    Preview,
    Playing,
    Paused,
    Won,
    Lost,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// The fields of a result that each game fills in its own way.
pub struct Score {
    pub won: bool,
    pub helped: bool,
    pub score: u64,
    pub mark: u64,
    pub place: Option<u8>,
}
