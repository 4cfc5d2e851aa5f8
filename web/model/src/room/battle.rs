//! A battle in a room. Items are the room's to give and to deliver, so this only follows its standings.

use lianlian::Millis;
use lianlian::link::Board;
use lianlian::link::battle::{Attack, Standings};
use lianlian::room::protocol::{Deal, Progress};
use lianlian::room::{Dealt, Rules, Step};

use crate::games::battle_view::{self, BattleView};
use crate::platform::output::Output;

pub(super) struct RoomBattle {
    first_board: Board,
    me: usize,
    standings: Standings,
    /// How many of the player's steps the standings take in.
    steps_counted: usize,
    /// When the latest news that has had its sound happened.
    heard: Option<Millis>,
}

impl RoomBattle {
    /// `None` unless the round is a battle that the player is in.
    pub fn of(deal: &Deal, me: Option<usize>) -> Option<Self> {
        let rules @ Rules::Battle { .. } = deal.setup.rules else { return None };
        let Dealt::Link(game) = rules.deal(deal.seed, deal.players)? else { return None };
        Some(Self {
            first_board: game.board().clone(),
            me: me.filter(|&me| me < deal.players)?,
            standings: Standings::new(deal.players),
            steps_counted: 0,
            heard: None,
        })
    }

    pub fn follow(&mut self, progress: &Progress) {
        if let Some(standings) =
            progress.battle.as_ref().filter(|standings| self.me < standings.fighters().len())
        {
            self.standings = standings.clone();
            self.steps_counted = progress.steps.get(self.me).copied().unwrap_or(0);
        }
    }

    pub fn attack(&self, time: Millis) -> Option<Attack> {
        self.standings.fighters()[self.me].attack_at(time)
    }

    /// The player's own `steps` and `pairs` run ahead of the room.
    pub fn view(&self, steps: &[Step], pairs: usize, time: Millis) -> BattleView {
        let mut view = BattleView::of(&self.standings, &self.first_board, self.me, time);
        view.contenders[self.me].pairs = pairs;
        for step in steps.iter().skip(self.steps_counted) {
            if let Step::Use(slot, _) = *step {
                view.items[usize::from(slot)] = None;
            }
        }
        view
    }

    pub fn sound_news(&mut self, time: Millis, out: &mut Output) {
        battle_view::sound_news(&self.standings, self.me, time, &mut self.heard, out);
    }

    pub fn next_change(&self, time: Millis) -> Option<Millis> {
        battle_view::next_change(&self.standings, self.me, time)
    }
}
