//! A deck's name in settings, saves and challenges.

use std::fmt;
use std::rc::Rc;

use lianlian::deck::link;
use lianlian_formats::challenge::CARDS;

use super::starters::Starter;

const OWN_PREFIX: &str = "own-";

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
}

impl DeckId {
    pub const BUILT_IN: [Self; 4] = [Self::Numbers, Self::Stickers, Self::Nature, Self::Mahjong];

    pub(crate) fn own(unique: &str) -> Self {
        Self::Own(format!("{OWN_PREFIX}{unique}"))
    }

    pub(crate) fn linked(text: &str) -> Self {
        Self::Linked(link::data_in(text).into())
    }

    pub fn parse(id: &str) -> Option<Self> {
        if let Some((CARDS, data)) = id.split_once('.') {
            return Some(Self::linked(data));
        }
        let named = Self::BUILT_IN
            .into_iter()
            .chain([Self::Edition])
            .chain(Starter::ALL.map(Self::Starter))
            .find(|named| named.to_string() == id);
        named.or_else(|| id.starts_with(OWN_PREFIX).then(|| Self::Own(id.into())))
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
        })
    }
}
