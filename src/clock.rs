//! A stopwatch that is told the time, so it cannot drift.

/// Milliseconds: a length of time, or a reading of any clock that the caller keeps to.
pub type Millis = u64;

/// Times stop growing here, at about 35 years, so that sums of them cannot overflow.
pub(crate) const LONGEST: Millis = 1 << 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stopwatch {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Stopwatch {
    pub fn stopped_at(elapsed: Millis) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(&self, now: Millis) -> Millis {
        let lap = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.banked.saturating_add(lap).min(LONGEST)
    }

    /// Reads the time and banks it, so that a clock that is set back never takes time away.
    pub fn lap(&mut self, now: Millis) -> Millis {
        self.banked = self.elapsed(now);
        self.running_since = self.running_since.map(|_| now);
        self.banked
    }

    pub fn start(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self::stopped_at(self.elapsed(now));
    }
}
