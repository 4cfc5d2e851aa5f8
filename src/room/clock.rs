//! A round's clock, which the host can stop and add to. Every `now` is the room's time.

use serde::{Deserialize, Serialize};

use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundClock {
    /// Each pause puts it later.
    starts_at: Millis,
    /// `None` for a round with no time limit.
    seconds: Option<u16>,
    paused_at: Option<Millis>,
}

impl RoundClock {
    pub(super) fn new(starts_at: Millis, seconds: Option<u16>) -> Self {
        Self { starts_at, seconds, paused_at: None }
    }

    pub fn seconds(self) -> Option<u16> {
        self.seconds
    }

    pub fn limit(self) -> Option<Millis> {
        self.seconds.map(|seconds| 1000 * Millis::from(seconds))
    }

    pub fn is_paused(self) -> bool {
        self.paused_at.is_some()
    }

    /// 0 once the countdown is over.
    pub fn starts_in(self, now: Millis) -> Millis {
        self.starts_at.saturating_sub(self.paused_at.unwrap_or(now))
    }

    pub fn played(self, now: Millis) -> Millis {
        self.paused_at.unwrap_or(now).saturating_sub(self.starts_at)
    }

    pub fn is_time_up(self, now: Millis) -> bool {
        self.limit().is_some_and(|limit| self.played(now) >= limit)
    }

    /// When it will have run for so long. `None` while it is paused.
    pub fn reaches(self, played: Millis) -> Option<Millis> {
        (!self.is_paused()).then(|| self.starts_at.saturating_add(played))
    }

    /// How long until it shows another second. `None` while it is paused.
    pub fn next_second(self, now: Millis) -> Option<Millis> {
        (!self.is_paused()).then(|| (self.starts_at % 1000 + 1999 - now % 1000) % 1000 + 1)
    }

    pub fn set_paused(&mut self, is_paused: bool, now: Millis) {
        if is_paused {
            self.paused_at.get_or_insert(now);
        } else if let Some(since) = self.paused_at.take() {
            self.starts_at += now.saturating_sub(since);
        }
    }

    /// It never takes time away, so a request that comes late does no harm.
    pub(super) fn extend_to(&mut self, seconds: u16) {
        self.seconds = self.seconds.map(|earlier| earlier.max(seconds));
    }
}
