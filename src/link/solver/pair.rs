//! A pairing that the search without shifts may choose.

use super::clauses::Choice;
use crate::Cell;
use crate::link::occupancy::Occupancy;

/// Two tiles of one face, and the choice that they leave together.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub a: Cell,
    pub b: Cell,
    pub choice: Choice,
}

impl Pair {
    #[inline]
    pub fn links(self, blocked: &Occupancy) -> bool {
        (blocked.is_exposed(self.a) & blocked.is_exposed(self.b) | self.a.is_beside(self.b))
            && blocked.links(self.a, self.b)
    }
}
