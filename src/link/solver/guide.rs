//! The solution of an earlier position, as it bears on the tiles that are left.

use super::tracked::Tracked;
use crate::link::{Board, Move};

/// What was planned for one tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    /// The share of the solution that was still to be played when it left.
    pub urgency: f32,
    /// The number of the tile that was to leave with it.
    pub partner: usize,
}

/// A position, and a plan for each of its tiles, by number. The planned pairs need not link any more.
pub(crate) struct Guide {
    pub(super) start: Tracked,
    pub(super) plans: Vec<Plan>,
}

impl Guide {
    /// `solution` clears `board`.
    pub fn new(board: &Board, solution: &[Move]) -> Self {
        let mut guide = Self { start: Tracked::new(board), plans: vec![Plan::default(); board.tile_count()] };
        let mut position = guide.start.clone();
        for (turn, &pair) in solution.iter().enumerate() {
            let urgency = 1.0 - turn as f32 / solution.len() as f32;
            let [a, b] = position.tiles_of(pair);
            guide.plans[a] = Plan { urgency, partner: b };
            guide.plans[b] = Plan { urgency, partner: a };
            position.take(pair);
        }
        guide
    }

    /// Plays a legal move. If it was not planned, the two partners that it deserts pair up.
    pub fn follow(&mut self, pair: Move) {
        let [a, b] = self.start.tiles_of(pair).map(|tile| self.plans[tile].partner);
        self.plans[a].partner = b;
        self.plans[b].partner = a;
        self.start.take(pair);
    }
}
