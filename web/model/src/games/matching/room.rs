//! Match as a drill: in a class game, and in homework.

use lianlian::Cell;
use lianlian::matching::Drill;
use lianlian::room::Step;

use super::driver::MatchDriver;
use super::engine::Engine;
use crate::games::driver::{GameDriver, Reaction, RoomDriver, UpdateContext};

pub(crate) fn for_drill(drill: Drill) -> Box<dyn RoomDriver> {
    Box::new(MatchDriver::of(Engine::Drill(Box::new(drill))))
}

impl RoomDriver for MatchDriver {
    fn pick_step(&mut self, cell: Cell, _seed: u64, cx: &mut UpdateContext) -> (Reaction, Option<Step>) {
        let reaction = self.pick(cell, cx);
        (reaction, self.take_last_try().map(|(front, back)| Step::Pair(front.number(), back.number())))
    }

    fn pairs_of(&self, _player: usize) -> usize {
        self.drill().map_or(0, Drill::pairs)
    }

    fn drill(&self) -> Option<&Drill> {
        self.engine().drill()
    }
}
