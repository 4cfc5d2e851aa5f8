//! What kind of Link game is played.

use crate::link::{Board, Deal, DealError, DealOptions, Difficulty, Level, Preset, Shift};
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
    /// Whether the Chinese set is used, where one face wears four flowers and another four seasons.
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

    /// What Restart deals after a game that began with `board`. The daily board stays the same.
    pub fn deal_again(self, board: &Board, seed: u64) -> Result<Deal, DealError> {
        self.deal(seed).unwrap_or_else(|| board.redeal(self.difficulty, seed))
    }

    /// The mode's own deal; `None` in free play, where the player chooses the board.
    pub fn deal(self, seed: u64) -> Option<Result<Deal, DealError>> {
        match self.mode {
            Mode::Classic => Some(Preset::Classic.options().deal(seed)),
            Mode::Journey(level) => Some(level.options().deal(seed)),
            Mode::Daily(date) => {
                // Monday first; 1 January 1970 was a Thursday.
                const WEEK: [Shift; 7] = [
                    Shift::None,
                    Shift::Down,
                    Shift::None,
                    Shift::Up,
                    Shift::None,
                    Shift::Left,
                    Shift::SplitVertical,
                ];
                let shift = WEEK[(date.days() % 7 + 3) as usize % 7];
                Some(DealOptions::new(8, 10, 20).shift(shift).deal(date.seed()))
            }
            Mode::Free => None,
        }
    }
}
