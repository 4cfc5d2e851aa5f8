//! A numbered game: its rules, and the number that deals it.

use lianlian_formats::ranking::GameKind;

use super::link::rules::{self as link, LinkRules};
use super::memory::rules::{self as memory, MemoryRules};
use super::options::{Allowed, OptionFault, Options};
use crate::common::rng::Rng;
use crate::decks::id::DeckId;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;

/// Fresh numbers are below this: short enough to type, and too many to come twice by chance.
const NUMBERS: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(crate) rules: Rules,
    pub number: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    Link(LinkRules),
    Memory(MemoryRules),
}

/// What an address asks for.
pub(crate) struct Request {
    pub rules: Rules,
    pub number: Option<u64>,
    pub theme: Option<DeckId>,
}

impl Request {
    pub fn read(game: GameKind, query: &str) -> Result<Self, OptionFault> {
        let mut options =
            Options::read(query, if game == GameKind::Link { &link::OPTIONS } else { &memory::OPTIONS })?;
        let number = options.number("seed", 0..=u64::MAX)?;
        let themes = Allowed::Words(DeckId::BUILT_IN.iter().map(DeckId::to_string).collect());
        // A link opens nothing of the player's own.
        let theme = options
            .take("theme", themes, |id| DeckId::parse(id).filter(|id| !matches!(id, DeckId::Own(_))))?;
        let rules = match game {
            GameKind::Link => Rules::Link(LinkRules::read(options)?),
            GameKind::Memory => Rules::Memory(MemoryRules::read(options, theme.is_some())?),
        };
        Ok(Self { rules, number, theme })
    }

    pub fn recipe(&self) -> Option<Recipe> {
        Some(Recipe { rules: self.rules, number: self.number? })
    }
}

impl Recipe {
    pub(crate) fn fresh(rules: Rules, rng: &mut Rng) -> Self {
        Self { rules, number: Self::fresh_number(rng) }
    }

    pub(crate) fn fresh_number(rng: &mut Rng) -> u64 {
        rng.next_u64() % NUMBERS
    }

    /// From what a save or a result holds. `None` for a game without a number.
    pub fn stored(game: GameKind, query: &str) -> Option<Self> {
        Request::read(game, query).ok()?.recipe()
    }

    pub fn route(self, theme: Option<&DeckId>) -> Route {
        Route::Numbered(self.slot().game(), self.query(theme))
    }

    pub(crate) fn slot(self) -> Slot {
        match self.rules {
            Rules::Link(rules) => rules.slot(),
            Rules::Memory(rules) => rules.slot(),
        }
    }

    /// The number comes last, where it is easy to change.
    pub(crate) fn query(self, theme: Option<&DeckId>) -> String {
        let mut options = Options::default();
        match self.rules {
            Rules::Link(rules) => rules.write(&mut options),
            Rules::Memory(rules) => rules.write(&mut options),
        }
        options.put("theme", theme);
        options.put("seed", Some(self.number));
        options.query()
    }
}
