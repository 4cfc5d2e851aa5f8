//! Putting another game in place of the one on screen, without losing it unasked.

use lianlian_formats::save::{Replaced, SavedGame};

use super::state::Session;
use crate::games::{self, Dealt};
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::platform::effect::Focus;

impl Session {
    /// A game that the player set up. The slot's games that are under way stay as they are.
    pub fn begun(slot: Slot, dealt: Dealt, saved: SavedGame, cx: &mut Context) -> Self {
        let earlier = cx.tab.claimed(slot).and_then(|id| cx.store.game(id)).cloned();
        if let Some(untouched) =
            earlier.and_then(|saved| Self::resumed(saved, cx)).filter(|game| !game.is_under_way(cx))
        {
            untouched.discard(cx);
        }
        let mut session = Self::dealt(slot, dealt, saved, cx);
        session.save_as_latest(cx);
        session
    }

    /// Deals again, and waits for Start. A challenge keeps its board, and so does a pasted one.
    pub fn redeal(&mut self, cx: &mut Context) {
        let dealt = match (&self.recipe, self.slot) {
            _ if self.rival.is_some() || self.is_pasted() => None,
            (Some(recipe), _) => {
                games::numbered(recipe.with_fresh_number(&mut cx.rng), cx.store.preferences())
            }
            // Saved before games had numbers.
            (None, Slot::Classic(_) | Slot::Journey(_)) => games::deal(self.slot, cx),
            (None, _) => self.driver.deal_again(cx.store.preferences(), cx.rng.next_u64()).map(Dealt::from),
        };
        match dealt {
            Some(dealt) => self.replace(dealt, cx),
            None => self.repeat(cx),
        }
    }

    /// Deals again, once the player has agreed to what that costs.
    pub fn give_up(&mut self, cx: &mut Context) {
        if self.stake(cx).is_some() {
            self.outcome = Some(self.record(cx));
        }
        self.redeal(cx);
    }

    pub fn repeat(&mut self, cx: &mut Context) {
        self.replace(Dealt { driver: self.driver.again(), recipe: self.recipe.clone() }, cx);
    }

    pub fn replace(&mut self, dealt: Dealt, cx: &mut Context) {
        self.step_away(cx);
        // Until its first move a game stands in for the one before, however often it is dealt again.
        let earlier = self.replaced(cx).and(self.saved.replaces.clone());
        let replaces = if earlier.is_none() && self.is_under_way(cx) && self.stake_in_restart(cx).is_none() {
            Some(Replaced { id: self.saved.id.clone(), at: self.saved.at })
        } else {
            self.discard(cx);
            earlier
        };
        *self = Self::dealt(self.slot, dealt, SavedGame { replaces, ..self.saved.clone() }, cx);
        // Pictures that failed to load get another chance.
        cx.library.forget_failures();
        cx.tab.set_ended(None);
        cx.out.drop_remark();
        cx.out.focus(Focus::Panel);
        self.save_as_latest(cx);
    }

    /// With its first move a game takes the place of the one before for good, and that one is given up.
    pub(super) fn discard_replaced(&mut self, cx: &mut Context) {
        if self.saved.replaces.is_some() && self.driver.has_moves() {
            if let Some(earlier) = self.replaced(cx).cloned().and_then(|saved| Self::resumed(saved, cx)) {
                earlier.discard(cx);
            }
            self.saved.replaces = None;
        }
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
