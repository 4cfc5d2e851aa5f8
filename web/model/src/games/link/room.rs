//! Link in a room. A stuck board is reshuffled at once, and alike on the server.

use lianlian::link::Game;
use lianlian::room::{Step, reshuffle_seed};
use lianlian::{Cell, Millis};

use super::driver::LinkDriver;
use crate::games::driver::{GameDriver, Reaction, RoomDriver, UpdateContext};
use crate::platform::notice::Notice;

/// `None` if the steps cannot be played.
pub(crate) fn replay(mut game: Game, seed: u64, steps: &[Step]) -> Option<Box<dyn RoomDriver>> {
    for step in steps {
        game.play(step.pair()?, 0).ok()?;
        reshuffle_if_stuck(&mut game, seed, 0);
    }
    Some(Box::new(LinkDriver::new(game)))
}

impl RoomDriver for LinkDriver {
    fn pick_step(&mut self, cell: Cell, seed: u64, cx: &mut UpdateContext) -> (Reaction, Option<Step>) {
        let moves_before = self.engine().moves().count();
        let reaction = self.pick(cell, cx);
        let step = self.engine().moves().nth(moves_before).map(|(_, pair)| Step::link(pair));
        if reshuffle_if_stuck(self.engine_mut(), seed, cx.time) {
            cx.out.notify(Notice::ReshuffledForTime);
        }
        (reaction, step)
    }

    fn pairs_of(&self, _player: usize) -> usize {
        self.engine().moves().count()
    }

    fn reshuffles(&self) -> usize {
        self.engine().depth() - self.engine().moves().count()
    }
}

fn reshuffle_if_stuck(game: &mut Game, seed: u64, time: Millis) -> bool {
    game.is_stuck() && game.shuffle(reshuffle_seed(seed, game.board()), time).is_ok()
}
