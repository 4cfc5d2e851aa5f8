//! Link in a room. A stuck board is reshuffled at once, and alike on the server.

use lianlian::link::Game;
use lianlian::link::battle::{Attack, Item, hardest_pair};
use lianlian::room::{Step, reshuffle_seed};
use lianlian::{Cell, Millis};

use super::battle;
use super::driver::LinkDriver;
use crate::games::driver::{Reaction, RoomDriver, UpdateContext};
use crate::platform::notice::Notice;

/// `None` if the steps cannot be played.
pub(crate) fn replay(mut game: Game, seed: u64, steps: &[Step]) -> Option<Box<dyn RoomDriver>> {
    for step in steps {
        let pair = match step {
            Step::Use(_, Item::Bomb) => hardest_pair(game.board()),
            Step::Use(..) => continue,
            _ => step.pair(),
        };
        game.play(pair?, 0).ok()?;
        reshuffle_if_stuck(&mut game, seed, 0);
    }
    Some(Box::new(LinkDriver::new(game)))
}

impl RoomDriver for LinkDriver {
    fn pick_step(&mut self, cell: Cell, seed: u64, cx: &mut UpdateContext) -> (Reaction, Option<Step>) {
        let (reaction, pair) = self.pick_pair(cell, cx);
        if reshuffle_if_stuck(self.engine_mut(), seed, cx.time) {
            cx.out.notify(Notice::ReshuffledForTime);
        }
        (reaction, pair.map(Step::link))
    }

    fn pairs_of(&self, _player: usize) -> usize {
        self.engine().moves().count()
    }

    fn use_item(&mut self, item: Item, cx: &mut UpdateContext) {
        battle::use_item(self, item, cx);
    }

    fn show_attack(&mut self, attack: Option<Attack>) {
        battle::show_attack(self, attack);
    }

    fn reshuffles(&self) -> usize {
        self.engine().depth() - self.engine().moves().count()
    }
}

fn reshuffle_if_stuck(game: &mut Game, seed: u64, time: Millis) -> bool {
    game.is_stuck() && game.shuffle(reshuffle_seed(seed, game.board()), time).is_ok()
}
