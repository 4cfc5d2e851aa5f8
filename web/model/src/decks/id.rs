//! A deck's name in settings, saves and challenges.

use std::fmt;
use std::rc::Rc;

use lianlian::deck::{Deck, link};
use lianlian_formats::challenge::CARDS;
use lianlian_formats::stored_deck::OWN_PREFIX;

use super::starters::Starter;
use crate::common::digest::digest;

const UNITS: &str = "units";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum DeckId {
    Numbers,
    Stickers,
    Nature,
    Mahjong,
    /// The pictures that this site was published with.
    Edition,
    /// One that the player made, by its whole id.
    Own(String),
    Starter(Starter),
    /// One that is held whole in this text of a link.
    Linked(Rc<str>),
    /// Some units of a deck, by the digests of their names, which stay the same when other units come and go.
    Units(Rc<DeckId>, Rc<[u32]>),
}

impl DeckId {
    pub const BUILT_IN: [Self; 4] = [Self::Numbers, Self::Stickers, Self::Nature, Self::Mahjong];

    pub fn own(unique: &str) -> Self {
        Self::Own(format!("{OWN_PREFIX}{unique}"))
    }

    pub(crate) fn linked(text: &str) -> Self {
        Self::Linked(link::data_in(text).into())
    }

    pub fn parse(id: &str) -> Option<Self> {
        if let Some((CARDS, data)) = id.split_once('.') {
            return Some(Self::linked(data));
        }
        if let Some((UNITS, rest)) = id.split_once('.') {
            let (units, whole) = rest.split_once('.').filter(|(_, whole)| !whole.starts_with(UNITS))?;
            let units = units.split('-').map(|unit| u32::from_str_radix(unit, 16).ok());
            return Some(Self::Units(Rc::new(Self::parse(whole)?), units.collect::<Option<_>>()?));
        }
        let named = Self::BUILT_IN
            .into_iter()
            .chain([Self::Edition])
            .chain(Starter::ALL.map(Self::Starter))
            .find(|named| named.to_string() == id);
        named.or_else(|| id.starts_with(OWN_PREFIX).then(|| Self::Own(id.into())))
    }

    /// With all its units.
    pub fn whole(&self) -> &Self {
        if let Self::Units(whole, _) = self { whole } else { self }
    }

    pub fn is_own(&self) -> bool {
        matches!(self.whole(), Self::Own(_))
    }

    pub fn includes(&self, unit: &str) -> bool {
        if let Self::Units(_, units) = self { units.contains(&digest(unit)) } else { true }
    }

    /// The whole deck, if none is named.
    pub fn with_units<'a>(&self, units: impl IntoIterator<Item = &'a str>) -> Self {
        let units: Rc<[u32]> = units.into_iter().map(digest).collect();
        if units.is_empty() {
            self.whole().clone()
        } else {
            Self::Units(Rc::new(self.whole().clone()), units)
        }
    }

    /// What this id takes of its whole deck. That is all of it, if its units are gone.
    pub fn select<S>(&self, deck: Deck<S>) -> Deck<S> {
        if self.has_units_in(&deck) { deck.only_units(|unit| self.includes(unit)) } else { deck }
    }

    pub(crate) fn has_units_in<S>(&self, deck: &Deck<S>) -> bool {
        deck.cards.iter().any(|card| self.includes(&card.unit))
    }

    /// The id of the player's copy of this whole deck. One with no identity is known by its link, so keeping that
    /// twice keeps one deck.
    pub(crate) fn of_copy<S>(&self, deck: Option<&Deck<S>>) -> Self {
        match deck.and_then(|deck| deck.identity.as_ref()) {
            _ if self.is_own() => self.clone(),
            Some(identity) => Self::own(&identity.id),
            None => {
                let text = self.to_string();
                Self::own(&format!("kept-{:x}-{:x}", digest(&text), text.len()))
            }
        }
    }

    pub fn is_built_in(&self) -> bool {
        Self::BUILT_IN.contains(self)
    }
}

impl fmt::Display for DeckId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Numbers => "numbers",
            Self::Stickers => "stickers",
            Self::Nature => "nature",
            Self::Mahjong => "mahjong",
            Self::Edition => "edition",
            Self::Own(id) => id,
            Self::Starter(starter) => starter.id(),
            Self::Linked(data) => return write!(f, "{CARDS}.{data}"),
            Self::Units(whole, units) => {
                let units: Vec<String> = units.iter().map(|unit| format!("{unit:x}")).collect();
                return write!(f, "{UNITS}.{}.{whole}", units.join("-"));
            }
        })
    }
}
