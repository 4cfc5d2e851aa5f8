//! The screens that show a room to everyone in it. They have no seat, and can only look.

use std::collections::VecDeque;

use super::limits;
use super::protocol::{Refusal, SeatId};
use super::seats::{Pass, is_same_secret};

/// No player and no computer has it.
const NO_SEAT: SeatId = SeatId(u32::MAX / 2);

#[derive(Clone, Debug, Default)]
pub(super) struct Walls {
    /// Each one's secret and latest pass, the oldest first.
    open: VecDeque<(String, Pass)>,
    visits: u32,
}

impl Walls {
    pub fn has(&self, secret: &str) -> bool {
        self.open.iter().any(|(known, _)| is_same_secret(known, secret))
    }

    /// One too many takes the place of the oldest.
    pub fn add(&mut self, secret: &str) -> Pass {
        self.open.retain(|(known, _)| !is_same_secret(known, secret));
        if self.open.len() == limits::WALLS {
            self.open.pop_front();
        }
        self.visits = self.visits.wrapping_add(1);
        let pass = Pass::new(NO_SEAT, self.visits);
        self.open.push_back((secret.into(), pass));
        pass
    }

    /// `None` for a pass that is no wall's.
    pub fn check(&self, pass: Pass) -> Option<Result<(), Refusal>> {
        let is_open = self.open.iter().any(|(_, latest)| *latest == pass);
        (pass.seat == NO_SEAT).then_some(if is_open { Ok(()) } else { Err(Refusal::Elsewhere) })
    }
}
