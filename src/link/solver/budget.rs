//! How long a search may go on.

use std::fmt;

/// How often the caller is asked whether to stop: well under a millisecond of work.
const STEPS_BETWEEN_ASKING: u64 = 50_000;

/// A limit on a search, in steps. A step is about one path test; a desktop core takes some
/// 100 million a second.
pub struct Budget<'a> {
    left: u64,
    ask_below: u64,
    stop: Option<&'a dyn Fn() -> bool>,
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("left", &self.left).finish_non_exhaustive()
    }
}

impl<'a> Budget<'a> {
    /// At most about this many steps.
    pub fn steps(steps: u64) -> Self {
        Self { left: steps, ask_below: 0, stop: None }
    }

    /// Also ends once `stop` returns true. It is asked now and then; a caller with a clock can set
    /// a deadline with it.
    pub fn or_until(self, stop: &'a dyn Fn() -> bool) -> Self {
        Self { ask_below: self.left.saturating_sub(STEPS_BETWEEN_ASKING), stop: Some(stop), ..self }
    }

    pub(crate) fn left(&self) -> u64 {
        self.left
    }

    /// Whether the search may go on after these steps.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> bool {
        self.left = self.left.saturating_sub(steps);
        if self.left < self.ask_below {
            if self.stop.is_some_and(|stop| stop()) {
                self.left = 0;
            }
            self.ask_below = self.left.saturating_sub(STEPS_BETWEEN_ASKING);
        }
        self.left > 0
    }
}
