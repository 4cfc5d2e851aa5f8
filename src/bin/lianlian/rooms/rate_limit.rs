//! So many at once, and then one every so often.

use lianlian::Millis;

#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u64,
    pub every: Millis,
}

/// It knows only when all that was spent will have come back.
#[derive(Clone, Copy, Default)]
pub struct RateLimiter {
    whole_at: Millis,
}

impl RateLimiter {
    pub fn is_exhausted(self, rate: Rate, now: Millis) -> bool {
        self.whole_at > now + (rate.burst - 1) * rate.every
    }

    pub fn is_whole(self, now: Millis) -> bool {
        self.whole_at <= now
    }

    pub fn spend(&mut self, rate: Rate, now: Millis) {
        self.whole_at = self.whole_at.max(now) + rate.every;
    }
}

#[test]
fn a_burst_is_allowed_and_then_the_rate() {
    let rate = Rate { burst: 3, every: 100 };
    let mut limiter = RateLimiter::default();
    let taken = [0, 0, 0, 0, 99, 100, 100].map(|now| {
        let is_allowed = !limiter.is_exhausted(rate, now);
        is_allowed.then(|| limiter.spend(rate, now)).is_some()
    });
    assert_eq!(taken, [true, true, true, false, false, true, false]);
}
