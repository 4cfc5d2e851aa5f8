//! Memory in a room, as a race or at a table.

use lianlian::Cell;
use lianlian::memory::Game;
use lianlian::room::Step;

use super::driver::MemoryDriver;
use crate::games::driver::{GameDriver, Reaction, RoomDriver, UpdateContext};

pub(crate) fn replay(mut game: Game, steps: &[Step]) -> Box<dyn RoomDriver> {
    for step in steps {
        step.turn(&mut game, 0);
    }
    Box::new(MemoryDriver::new(game))
}

impl RoomDriver for MemoryDriver {
    fn pick_step(&mut self, cell: Cell, _seed: u64, cx: &mut UpdateContext) -> (Reaction, Option<Step>) {
        let picks_before = self.engine().picks().len();
        let reaction = self.pick(cell, cx);
        let step = self.engine().picks().nth(picks_before).map(|(_, cell)| Step::Flip(cell.row, cell.col));
        (reaction, step)
    }

    fn pairs_of(&self, player: usize) -> usize {
        self.engine().pairs_of(player as u8)
    }

    fn player(&self) -> usize {
        self.engine().player().into()
    }

    fn follow(&mut self, step: Step, cx: &mut UpdateContext) {
        let time = cx.time;
        self.pick_elsewhere(|game| step.turn(game, time), cx);
    }

    fn shows_miss(&self) -> bool {
        self.engine().shows_miss()
    }
}
