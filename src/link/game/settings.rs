//! What kind of Link game is played.

use crate::link::{Difficulty, Level};
use crate::{Date, Millis};

/// Where a game comes from. It decides what the game is ranked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// The original game.
    Classic,
    /// A board and clock of the player's choosing.
    Free,
    /// A level of the Journey.
    Journey(Level),
    /// Everyone's board for a date.
    Daily(Date),
}

/// How a game is timed. Time played is measured under all three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clock {
    /// The game is lost when this much time has been played.
    Countdown(Millis),
    /// The time is shown.
    CountUp,
    /// The time is not shown.
    None,
}

/// Everything about a game that its board does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The kind of game.
    pub mode: Mode,
    /// Its clock.
    pub clock: Clock,
    /// Whether the Chinese set is used, where one face shows four flowers and another four seasons.
    /// It changes pictures only.
    pub flowers: bool,
    /// In free play, how Restart deals, and what the game is ranked with.
    pub difficulty: Difficulty,
}

impl Settings {
    /// The original game: 60 seconds.
    pub const CLASSIC: Self = Self {
        mode: Mode::Classic,
        clock: Clock::Countdown(60_000),
        flowers: false,
        difficulty: Difficulty::Normal,
    };

    /// Free play.
    pub fn free(clock: Clock) -> Self {
        Self { mode: Mode::Free, clock, ..Self::CLASSIC }
    }

    /// A level of the Journey, with its countdown.
    pub fn journey(level: Level) -> Self {
        Self { mode: Mode::Journey(level), clock: Clock::Countdown(level.time()), ..Self::CLASSIC }
    }

    /// The daily game.
    pub fn daily(date: Date) -> Self {
        Self { mode: Mode::Daily(date), clock: Clock::CountUp, ..Self::CLASSIC }
    }

    /// Whether the clock is another than the mode's own.
    pub(super) fn bends_mode(self) -> bool {
        let usual = match self.mode {
            Mode::Classic => Self::CLASSIC,
            Mode::Free => self,
            Mode::Journey(level) => Self::journey(level),
            Mode::Daily(date) => Self::daily(date),
        };
        self.clock != usual.clock
    }
}
