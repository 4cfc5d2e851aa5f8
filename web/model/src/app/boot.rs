//! What the model starts from.

use crate::common::rng::Rng;
use crate::common::time::Now;
use crate::decks::library::DeckLibrary;
use crate::learning::logs::Logs;
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::platform::edit::Entries;
use crate::platform::effect::Effect;
use crate::platform::output::Output;
use crate::platform::screen::Screen;
use crate::platform::store::Store;
use crate::platform::tab::Tab;

/// What the browser has when the page loads.
pub struct Boot {
    pub route: Route,
    /// Whether this is a reload, or a return by Back, rather than a new visit.
    pub is_return: bool,
    /// `None` if storage is blocked.
    pub stored: Option<Entries>,
    pub remembered: Entries,
    /// The name of the site's own deck, if it has one.
    pub edition: Option<String>,
    /// Where the site is on its origin.
    pub path: String,
    pub screen: Screen,
    /// Whether the page is in another site's frame.
    pub is_embedded: bool,
    /// Whether the site names a server for rooms.
    pub has_rooms: bool,
    pub seed: u64,
}

impl Boot {
    pub(super) fn into_context(self, now: Now) -> Context {
        let edition_key = self.edition.as_ref().map(|name| self.path + name);
        let effects = vec![Effect::ListDecks, Effect::ReadArchive, Effect::CheckPersistence { asks: false }];
        Context {
            now,
            logs: Logs::new(edition_key.as_deref()),
            store: Store::open(self.stored.unwrap_or_default(), edition_key),
            tab: Tab::open(self.remembered),
            library: DeckLibrary::new(self.edition),
            rng: Rng::new(self.seed),
            out: Output { now: now.steady, effects, ..Output::default() },
            screen: self.screen,
            is_embedded: self.is_embedded,
            has_rooms: self.has_rooms,
            lacks_voice: false,
            hidden_since: None,
        }
    }
}
