//! What outlives any one game.

use super::effect::Effect;
use super::output::Output;
use super::screen::Screen;
use super::store::Store;
use super::tab::Tab;
use crate::common::rng::Rng;
use crate::common::time::Now;
use crate::decks::id::DeckId;
use crate::decks::library::DeckLibrary;
use crate::learning::log_edit::{LogChange, LogEdit};
use crate::learning::logs::Logs;

pub(crate) struct Context {
    pub now: Now,
    pub store: Store,
    pub tab: Tab,
    pub library: DeckLibrary,
    pub logs: Logs,
    pub rng: Rng,
    pub out: Output,
    pub screen: Screen,
    /// Whether the page is in another site's frame.
    pub is_embedded: bool,
    /// Whether the site names a server for rooms.
    pub has_rooms: bool,
    /// Whether a word on this screen could not be read aloud.
    pub lacks_voice: bool,
    /// Since when the tab has been out of sight.
    pub hidden_since: Option<Now>,
}

impl Context {
    pub fn need_deck(&mut self, id: &DeckId) {
        if self.library.begin_loading(id.whole()) {
            self.out.push_effect(Effect::LoadDeck(id.whole().clone()));
        }
        self.library.select_units(id);
    }

    pub fn need_preview(&mut self, id: DeckId) {
        if self.library.begin_preview(&id) {
            self.out.push_effect(Effect::PreviewDeck(id));
        }
    }

    /// For a deck that has changed on the device.
    pub fn forget_deck(&mut self, id: &DeckId) {
        self.library.forget(id);
        self.logs.note_change(&id.to_string());
        self.store.put_unchecked(&id.to_string());
        self.out.push_effect(Effect::ListDecks);
    }

    pub fn edit_log(&mut self, log: String, change: LogChange) {
        self.logs.begin_edit(&log);
        self.store.put_unchecked(&log);
        self.out.push_effect(Effect::EditLog(LogEdit { log, today: self.now.today, change }));
    }

    pub fn set_time(&mut self, now: Now) {
        self.now = now;
        self.out.now = now.steady;
    }

    /// All that the browser has to do, since this was last called.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.out.effects);
        let preferences = self.store.preferences();
        let buzz_of = |effect: &Effect| if let Effect::Sound(sound) = effect { sound.buzz() } else { None };
        if preferences.buzz
            && let Some(pattern) = effects.iter().rev().find_map(buzz_of)
        {
            effects.push(Effect::Buzz(pattern));
        }
        if !preferences.sound {
            effects.retain(|effect| !matches!(effect, Effect::Sound(_)));
        }
        effects.extend(self.store.take_pending());
        effects.extend(self.tab.take_pending().into_iter().map(Effect::Remember));
        effects
    }
}
