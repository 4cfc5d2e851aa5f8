//! What outlives any one game.

use super::effect::Effect;
use super::output::Output;
use super::screen::Screen;
use super::store::Store;
use super::tab::Tab;
use crate::common::dice::Dice;
use crate::common::time::Now;
use crate::decks::id::ThemeId;
use crate::decks::shelf::Shelf;

pub(crate) struct Context {
    pub now: Now,
    pub store: Store,
    pub tab: Tab,
    pub shelf: Shelf,
    pub dice: Dice,
    pub out: Output,
    pub screen: Screen,
    /// Whether the page is in another site's frame.
    pub is_embedded: bool,
    /// Since when the tab has been out of sight.
    pub hidden_since: Option<Now>,
}

impl Context {
    pub fn need_theme(&mut self, id: &ThemeId) {
        if self.shelf.begin_loading(id) {
            self.out.ask(Effect::LoadTheme(id.clone()));
        }
    }
}
