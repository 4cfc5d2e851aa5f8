//! The way out: a sum that a small child cannot do, and that leaves a carer nothing to remember.

use crate::common::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    /// To be multiplied.
    pub factors: [u8; 2],
    /// Whether the last answer was wrong.
    pub was_missed: bool,
}

impl Gate {
    /// Each factor is from 4 to 9, so the answer has two digits and is not on screen.
    pub(super) fn new(rng: &mut Rng) -> Self {
        Self { factors: [(); 2].map(|()| 4 + (rng.next_u64() % 6) as u8), was_missed: false }
    }

    pub(super) fn accepts(self, answer: &str) -> bool {
        answer.trim().parse() == Ok(self.factors[0] * self.factors[1])
    }
}
