//! One game, open in two tabs.

use lianlian_formats::any_game::Phase;

use super::state::Session;
use crate::context::Context;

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
        let has_ended_there = cx.store.results().of_game(&self.saved.id).is_some();
        match theirs {
            // A slow tab wrote what this one has already gone past.
            Some(theirs) if is_running && theirs.at < self.saved.at => self.save(cx),
            Some(theirs) if !is_running => {
                return Self::resumed(theirs, cx).map(|session| Self { art: self.art, ..session });
            }
            None if has_ended_there && !is_running => return Self::open(self.slot, cx),
            // The other tab dealt afresh. That is no reason to lose the game here.
            None if !has_ended_there => {
                self.saved.code.clear();
                if self.is_under_way(cx) {
                    self.save(cx);
                }
            }
            _ => {
                self.saved.id = cx.dice.id();
                self.save_as_latest(cx);
            }
        }
        Some(self)
    }
}
