//! Slowing whoever guesses at codes. A whole school may share the address, so nobody is shut out: past a limit,
//! its callers take turns, and a wrong code uses up its turn for a while.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use lianlian::Millis;
use tokio::sync::Semaphore;

use super::caller::Caller;
use super::rate_limit::{Rate, RateLimiter};

const WRONG_CODES: Rate = Rate { burst: 300, every: 1_000 };
const TURNS_AT_ONCE: usize = 10;
pub const WRONG_TURN: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Guesses(HashMap<Caller, Guesser>);

struct Guesser {
    limiter: RateLimiter,
    /// First come, first served.
    turns: Arc<Semaphore>,
}

impl Guesses {
    /// What this caller must wait for, if it has reached its limit.
    pub fn turns(&self, caller: Caller, now: Millis) -> Option<Arc<Semaphore>> {
        let guesser = self.0.get(&caller)?;
        guesser.limiter.is_exhausted(WRONG_CODES, now).then(|| guesser.turns.clone())
    }

    pub fn count_wrong(&mut self, caller: Caller, now: Millis) {
        if !self.0.contains_key(&caller) {
            self.0.retain(|_, guesser| !guesser.limiter.is_whole(now));
        }
        let guesser = self.0.entry(caller).or_insert_with(|| Guesser {
            limiter: RateLimiter::default(),
            turns: Arc::new(Semaphore::new(TURNS_AT_ONCE)),
        });
        // With no debt to run up, the address is back to normal soon after the guessing stops.
        if !guesser.limiter.is_exhausted(WRONG_CODES, now) {
            guesser.limiter.spend(WRONG_CODES, now);
        }
    }
}

#[test]
fn only_the_guessing_address_takes_turns_and_only_while_it_guesses() {
    let [school, home] =
        ["192.0.2.1", "192.0.2.2"].map(|ip| Caller::of(ip.parse().unwrap(), &Default::default(), &[]));
    let mut guesses = Guesses::default();
    for _ in 1..WRONG_CODES.burst {
        guesses.count_wrong(school, 0);
    }
    assert!(guesses.turns(school, 0).is_none());
    for _ in 0..10_000 {
        guesses.count_wrong(school, 0);
    }
    assert!(guesses.turns(school, 0).is_some() && guesses.turns(home, 0).is_none());
    assert!(guesses.turns(school, WRONG_CODES.every).is_none());
}
