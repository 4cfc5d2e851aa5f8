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

pub(crate) struct Context {
    pub now: Now,
    pub store: Store,
    pub tab: Tab,
    pub library: DeckLibrary,
    pub rng: Rng,
    pub out: Output,
    pub screen: Screen,
    /// Whether the page is in another site's frame.
    pub is_embedded: bool,
    /// Whether the site names a server for rooms.
    pub has_rooms: bool,
    /// Since when the tab has been out of sight.
    pub hidden_since: Option<Now>,
}

impl Context {
    pub fn need_deck(&mut self, id: &DeckId) {
        if self.library.begin_loading(id) {
            self.out.push_effect(Effect::LoadDeck(id.clone()));
        }
    }
}
