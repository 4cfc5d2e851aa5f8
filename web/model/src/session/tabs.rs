//! One game, open in two tabs.

use lianlian_formats::games::Phase;

use super::state::Session;
use crate::platform::context::Context;

impl Session {
    /// Another tab has changed the store. If that concerns this very game, this tab follows, unless it is being
    /// played here too: then the two part ways. Either way, what this tab shows is what a reload brings back.
    pub fn follow_store(mut self, cx: &mut Context) -> Option<Self> {
        let theirs = cx.store.game(&self.saved.id).cloned();
        let was_never_stored = self.saved.code.is_empty();
        if self.has_ended() || was_never_stored || theirs.as_ref() == Some(&self.saved) {
            return Some(self);
        }
        let is_running = self.is_driven && matches!(self.phase(cx), Phase::Playing | Phase::Preview);
        let ending = cx.store.results().of_game(&self.saved.id);
        let has_ended_there = ending.is_some();
        let given_up = ending.filter(|ending| ending.given_up && !self.is_restart_final());
        let given_up = given_up.map(|ending| ending.id.clone());
        match theirs {
            // A slow tab wrote what this one has already gone past.
            Some(theirs) if is_running && theirs.at < self.saved.at => self.save(cx),
            Some(theirs) if !is_running => {
                return Self::resumed(theirs, cx).map(|session| Self { card_set: self.card_set, ..session });
            }
            // The other tab dealt afresh and gave this game up. It goes on here, and still counts once.
            None if given_up.is_some() => {
                (self.saved.id, self.saved.continues) = (cx.rng.id(), given_up);
                self.save(cx);
            }
            None if has_ended_there && !is_running => return Self::open(self.slot, cx),
            // The other tab dealt afresh, with nothing at stake.
            None if !has_ended_there => {
                self.saved.code.clear();
                if self.is_under_way(cx) {
                    self.save(cx);
                }
            }
            _ => {
                self.saved.id = cx.rng.id();
                self.save_as_latest(cx);
            }
        }
        Some(self)
    }
}
