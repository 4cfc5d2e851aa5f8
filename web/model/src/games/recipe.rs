//! A numbered game: its rules, and the number that deals it.

use std::fmt;
use std::rc::Rc;

use lianlian_formats::game_kind::GameKind;

use super::definition::Rules;
use super::list::definition;
use super::options::{Allowed, OptionFault, Options};
use crate::common::rng::Rng;
use crate::decks::id::DeckId;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;

/// Fresh numbers are below this: short enough to type, and too many to come twice by chance.
const NUMBERS: u64 = 1_000_000_000;

#[derive(Clone)]
pub struct Recipe {
    pub(super) rules: Rc<dyn Rules>,
    pub number: u64,
}

/// What an address asks for.
pub(crate) struct Request {
    rules: Rc<dyn Rules>,
    number: Option<u64>,
    pub deck: Option<DeckId>,
}

impl Request {
    pub fn read(kind: GameKind, query: &str) -> Result<Self, OptionFault> {
        let game = definition(kind);
        let mut options = Options::read(query, &[&["seed", "theme"], game.option_names()].concat())?;
        let number = options.number("seed", 0..=u64::MAX)?;
        let built_in = Allowed::Words(DeckId::BUILT_IN.iter().map(DeckId::to_string).collect());
        // A link opens nothing of the player's own.
        let deck = options.take("theme", built_in, |id| DeckId::parse(id).filter(|id| !id.is_own()))?;
        Ok(Self { rules: game.read_rules(options, deck.is_some())?, number, deck })
    }

    /// With a fresh number, if the address has none.
    pub fn recipe(&self, rng: &mut Rng) -> Recipe {
        let number = self.number.unwrap_or_else(|| rng.next_u64() % NUMBERS);
        Recipe { rules: self.rules.clone(), number }
    }
}

impl Recipe {
    pub(super) fn fresh(rules: Rc<dyn Rules>, rng: &mut Rng) -> Self {
        Request { rules, number: None, deck: None }.recipe(rng)
    }

    /// From what a save or a result holds. `None` for a game without a number.
    pub fn stored(game: GameKind, query: &str) -> Option<Self> {
        let Request { rules, number, .. } = Request::read(game, query).ok()?;
        Some(Self { rules, number: number? })
    }

    pub(crate) fn with_number(&self, number: u64) -> Self {
        Self { rules: self.rules.clone(), number }
    }

    pub(crate) fn with_fresh_number(&self, rng: &mut Rng) -> Self {
        Self::fresh(self.rules.clone(), rng)
    }

    pub fn route(&self, deck: Option<&DeckId>) -> Route {
        Route::Numbered(self.slot().game(), self.query(deck))
    }

    /// Where its board can be changed and kept, if a player drew it.
    pub fn editor(&self) -> Option<Route> {
        self.rules.editor()
    }

    pub(crate) fn slot(&self) -> Slot {
        self.rules.slot()
    }

    /// The number comes last, where it is easy to change.
    pub(crate) fn query(&self, deck: Option<&DeckId>) -> String {
        let mut options = Options::default();
        self.rules.write(&mut options);
        options.put("theme", deck);
        options.put("seed", Some(self.number));
        options.query()
    }
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        self.route(None) == other.route(None)
    }
}

impl Eq for Recipe {}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Recipe({})", self.route(None))
    }
}
