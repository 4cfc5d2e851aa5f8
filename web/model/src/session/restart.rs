//! Putting another game in place of the one on screen, without losing it unasked.

use lianlian_formats::save::{Replaced, SavedGame};

use super::state::Session;
use crate::context::Context;
use crate::effect::Focus;
use crate::slot::Slot;
use crate::table::Table;

impl Session {
    /// A game that the player set up. The slot's games that are under way stay as they are.
    pub fn begun(slot: Slot, table: Box<dyn Table>, saved: SavedGame, cx: &mut Context) -> Self {
        let earlier = cx.tab.claimed(slot).and_then(|id| cx.store.game(id)).cloned();
        if let Some(untouched) =
            earlier.and_then(|saved| Self::resumed(saved, cx)).filter(|game| !game.is_under_way(cx))
        {
            untouched.discard(cx);
        }
        let mut session = Self::dealt(slot, table, saved, cx);
        session.save_as_latest(cx);
        session
    }

    /// Whether dealing again would end an attempt for good.
    pub fn is_attempt(&self, cx: &Context) -> bool {
        self.slot.is_daily() && self.is_under_way(cx)
    }

    /// Deals again, and waits for Start. A challenge keeps its board.
    pub fn redeal(&mut self, cx: &mut Context) {
        let dealt =
            self.rival.is_none().then(|| self.table.deal_again(cx.store.preferences(), cx.dice.roll()));
        self.replace(dealt.flatten().unwrap_or_else(|| self.table.again()), cx);
    }

    pub fn repeat(&mut self, cx: &mut Context) {
        self.replace(self.table.again(), cx);
    }

    pub fn replace(&mut self, table: Box<dyn Table>, cx: &mut Context) {
        self.step_away(cx);
        // Until its first move a game stands in for the one before, however often it is dealt again.
        let earlier = self.replaced(cx).and(self.saved.replaces.clone());
        let replaces = if earlier.is_none() && self.is_under_way(cx) && !self.slot.is_daily() {
            Some(Replaced { id: self.saved.id.clone(), at: self.saved.at })
        } else {
            self.discard(cx);
            earlier
        };
        *self = Self::dealt(self.slot, table, SavedGame { replaces, ..self.saved.clone() }, cx);
        // Pictures that failed to load get another chance.
        cx.shelf.forget_failures();
        cx.tab.set_ended(None);
        cx.out.drop_remark();
        cx.out.focus(Focus::Panel);
        self.save_as_latest(cx);
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        let Some(earlier) = self.replaced(cx).cloned().and_then(|saved| Self::resumed(saved, cx)) else {
            return;
        };
        std::mem::replace(self, earlier).discard(cx);
        cx.tab.set_ended(None);
        cx.out.focus(Focus::Panel);
        self.save_as_latest(cx);
    }
}
