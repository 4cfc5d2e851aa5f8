//! The device's two clocks, and the one that a game is told.

use lianlian::{Date, Millis};
use lianlian_formats::save::Readings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Never set back or forward, but it starts anew with the page.
    pub steady: Millis,
    /// Unix time as the device has it. It can jump either way.
    pub wall: Millis,
    pub today: Date,
}

/// Runs with the steady clock. The wall clock is asked only how long the page was away.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GameClock {
    reading: Millis,
    read_at: Now,
    frozen: bool,
}

impl GameClock {
    pub fn new(now: Now) -> Self {
        Self { reading: now.wall, read_at: now, frozen: false }
    }

    pub fn resumed(saved: Readings, now: Now) -> Self {
        Self { reading: saved.game.saturating_add(now.wall.saturating_sub(saved.device)), ..Self::new(now) }
    }

    pub fn stopped_at(reading: Millis, now: Now) -> Self {
        Self { reading, read_at: now, frozen: true }
    }

    pub fn read(&self, now: Now) -> Millis {
        let passed = if self.frozen { 0 } else { now.steady.saturating_sub(self.read_at.steady) };
        self.reading.saturating_add(passed)
    }

    pub fn readings(&self, now: Now) -> Readings {
        Readings { game: self.read(now), device: now.wall }
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen
    }

    pub fn set_frozen(&mut self, frozen: bool, now: Now) {
        *self = Self { reading: self.read(now), read_at: now, frozen };
    }

    /// Some devices stop the steady clock while they sleep, so a hidden page may have missed time.
    pub fn catch_up(&mut self, hidden_at: Now, now: Now) {
        let counted = now.steady.saturating_sub(hidden_at.steady);
        if !self.frozen {
            let missed = now.wall.saturating_sub(hidden_at.wall).saturating_sub(counted);
            self.reading = self.reading.saturating_add(missed);
        }
    }
}
