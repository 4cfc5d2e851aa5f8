//! What a game's clock asks of the page: a tick each second, and a warning near the end.

use lianlian::Millis;

use crate::platform::notice::{Sound, Speech};
use crate::platform::output::Output;

const URGENT: Millis = 10_000;

#[derive(Default)]
pub(super) struct TimeWarning {
    /// Whether time was short when it was last looked at.
    is_urgent: bool,
}

impl TimeWarning {
    /// For a game that starts or resumes, which is not warned of what it can see.
    pub fn at(left: Option<Millis>) -> Self {
        Self { is_urgent: left.is_some_and(|left| left <= URGENT) }
    }

    pub fn check(&mut self, left: Option<Millis>, is_playing: bool, out: &mut Output) {
        let before = std::mem::replace(self, Self::at(left));
        if self.is_urgent && !before.is_urgent && is_playing {
            out.announce(Speech::TenSecondsLeft);
            out.sound(Sound::Warn);
        }
    }
}

/// How long until a running clock shows another second.
pub(super) fn next_tick(left: Option<Millis>, elapsed: Millis) -> Millis {
    left.map_or(1000 - elapsed % 1000, |left| (left - 1) % 1000 + 1)
}
