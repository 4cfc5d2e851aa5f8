//! Keeping a session's game in the store.

use lianlian_formats::save::SavedGame;

use super::state::Session;
use crate::platform::context::Context;

impl Session {
    /// Saves what the player did, which makes this the latest game, whatever the device's clock says.
    pub(super) fn save_as_latest(&mut self, cx: &mut Context) {
        let later =
            cx.store.games().map(|game| game.at).chain([self.saved.at]).map(|at| at.saturating_add(1));
        self.saved.at = later.fold(cx.now.wall, u64::max);
        self.save(cx);
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        if !self.phase(cx).is_over() {
            self.saved = self.snapshot(cx);
            cx.tab.claim(self.slot, &self.saved.id);
            cx.store.put_game(self.saved.clone());
        }
    }

    /// Saves, unless that would only store an untouched deal that nobody asked for.
    pub(super) fn save_if_worth_it(&mut self, cx: &mut Context) {
        if self.is_under_way(cx) || cx.store.game(&self.saved.id).is_some() {
            self.save_as_latest(cx);
        }
    }

    pub(super) fn snapshot(&self, cx: &Context) -> SavedGame {
        let readings = self.clock.readings(cx.now);
        let (code, extras) = (self.driver.code(readings.game), self.driver.extras());
        SavedGame { code, extras, clock: Some(readings), ..self.saved.clone() }
    }

    /// The game that Take back would bring back, if it is still as it was left.
    pub(super) fn replaced<'a>(&self, cx: &'a Context) -> Option<&'a SavedGame> {
        let replaced = self.saved.replaces.as_ref()?;
        cx.store.game(&replaced.id).filter(|game| game.at == replaced.at)
    }
}
