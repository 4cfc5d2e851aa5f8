//! What outlives any one game.

use crate::dice::Dice;
use crate::effect::Effect;
use crate::fitting::Screen;
use crate::output::Output;
use crate::store::Store;
use crate::tab::Tab;
use crate::themes::id::ThemeId;
use crate::themes::shelf::Shelf;
use crate::time::Now;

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
