//! A deck, its cards and their sides, and the limits on them.
//!
//! Only what a side is made of differs from place to place: text in a list or a link, bytes in storage, a picture on
//! the board.

use std::collections::HashSet;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::identity::Identity;
use super::sound::Sounds;

pub const MAX_CARDS: usize = 5000;
/// In characters. It holds for a note too.
pub const MAX_SIDE: usize = 200;
/// Of a deck, or of a unit.
pub const MAX_NAME: usize = 40;

/// The language tags of the fronts and of the backs; empty where one is not known.
pub type Languages = [String; 2];

/// A card's place in its deck, from 0.
pub type CardIndex = u16;

pub trait Side {
    /// `None` for a picture.
    fn words(&self) -> Option<&str>;
}

impl Side for String {
    fn words(&self) -> Option<&str> {
        Some(self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card<S = String> {
    pub front: S,
    pub back: Option<S>,
    /// A reading, such as pinyin, or empty. It shows with the front, and is never matched.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The part of the deck that it is in, such as Week 3, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub unit: String,
    #[serde(default, skip_serializing_if = "Sounds::is_empty")]
    pub sounds: Sounds,
}

impl<S> Card<S> {
    pub fn sides(&self) -> impl Iterator<Item = &S> {
        std::iter::once(&self.front).chain(&self.back)
    }

    pub fn sides_mut(&mut self) -> impl Iterator<Item = &mut S> {
        std::iter::once(&mut self.front).chain(&mut self.back)
    }

    /// The same note, unit and sounds, with other sides.
    pub fn with_sides<T>(&self, front: T, back: Option<T>) -> Card<T> {
        Card { front, back, note: self.note.clone(), unit: self.unit.clone(), sounds: self.sounds.clone() }
    }

    pub fn as_ref(&self) -> Card<&S> {
        self.with_sides(&self.front, self.back.as_ref())
    }

    pub fn map<T>(self, mut convert: impl FnMut(S) -> T) -> Card<T> {
        let Self { front, back, note, unit, sounds } = self;
        Card { front: convert(front), back: back.map(convert), note, unit, sounds }
    }

    pub fn try_map<T, E>(self, mut convert: impl FnMut(S) -> Result<T, E>) -> Result<Card<T>, E> {
        let Self { front, back, note, unit, sounds } = self;
        Ok(Card { front: convert(front)?, back: back.map(convert).transpose()?, note, unit, sounds })
    }
}

impl<S: Side> Card<S> {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.sides().filter_map(S::words)
    }

    pub fn has_picture(&self) -> bool {
        self.sides().any(|side| side.words().is_none())
    }
}

impl Card {
    /// `None` if both sides are blank. A side that stands alone is a front.
    pub fn new(front: &str, back: &str) -> Option<Self> {
        let mut sides = [front, back].map(tidy).into_iter().filter(|side| !side.is_empty());
        let front = sides.next()?;
        Some(Self { back: sides.next(), ..Self::from(front) })
    }

    pub fn is_too_long(&self) -> bool {
        self.sides().chain([&self.note]).any(|side| side.chars().count() > MAX_SIDE)
    }
}

impl<S> From<S> for Card<S> {
    fn from(front: S) -> Self {
        Self { front, back: None, note: String::new(), unit: String::new(), sounds: Sounds::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck<S = String> {
    /// Empty for a built-in deck, which each language names.
    pub name: String,
    /// As its maker gave them.
    pub languages: Languages,
    pub cards: Vec<Card<S>>,
    /// Only a deck that can be updated has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<Identity>,
}

impl<S> Deck<S> {
    /// The same name, languages and identity, with other cards.
    pub fn with_cards<T>(&self, cards: Vec<Card<T>>) -> Deck<T> {
        Deck {
            name: self.name.clone(),
            languages: self.languages.clone(),
            cards,
            identity: self.identity.clone(),
        }
    }

    pub fn as_ref(&self) -> Deck<&S> {
        self.with_cards(self.cards.iter().map(Card::as_ref).collect())
    }

    pub fn map<T>(self, mut convert: impl FnMut(S) -> T) -> Deck<T> {
        let cards = self.cards.into_iter().map(|card| card.map(&mut convert)).collect();
        Deck { name: self.name, languages: self.languages, cards, identity: self.identity }
    }

    pub fn has_backs(&self) -> bool {
        self.cards.iter().any(|card| card.back.is_some())
    }

    pub fn has_notes(&self) -> bool {
        self.cards.iter().any(|card| !card.note.is_empty())
    }

    pub fn has_sounds(&self) -> bool {
        self.cards.iter().any(|card| !card.sounds.is_empty())
    }

    /// In the order of their first cards. Cards in no unit count as a unit whose name is empty.
    pub fn units(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.cards.iter().map(|card| &*card.unit).filter(|unit| seen.insert(*unit)).collect()
    }

    /// As an update, it says nothing of the other units.
    pub fn only_units(mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        self.cards.retain(|card| is_wanted(&card.unit));
        if let Some(identity) = &mut self.identity {
            identity.revisions.retain(|unit, _| is_wanted(unit));
        }
        self
    }

    pub fn indices(&self) -> impl Iterator<Item = CardIndex> + use<S> {
        0..self.cards.len() as CardIndex
    }

    pub fn at(&self, indices: &[CardIndex]) -> Vec<Card<S>>
    where
        S: Clone,
    {
        indices.iter().filter_map(|&index| self.cards.get(usize::from(index))).cloned().collect()
    }

    /// The first of these cards that can share a board: no two may have a side that looks the same.
    pub fn distinct(&self, order: impl IntoIterator<Item = CardIndex>, most: usize) -> Vec<CardIndex>
    where
        S: Eq + Hash,
    {
        let mut seen = HashSet::new();
        let is_new = |&index: &CardIndex| match self.cards.get(usize::from(index)) {
            Some(card) if card.sides().all(|side| !seen.contains(side)) => {
                seen.extend(card.sides());
                true
            }
            _ => false,
        };
        order.into_iter().filter(is_new).take(most).collect()
    }
}

impl<S: Side> Deck<S> {
    pub fn has_words(&self) -> bool {
        self.cards.iter().any(|card| card.words().next().is_some())
    }

    /// `None` if it has pictures, or nothing at all.
    pub fn text(&self) -> Option<Deck> {
        let is_text = !self.cards.is_empty() && !self.cards.iter().any(Card::has_picture);
        is_text.then(|| self.as_ref().map(|side| side.words().unwrap_or_default().into()))
    }
}

impl<S> Default for Deck<S> {
    fn default() -> Self {
        Self { name: String::new(), languages: Languages::default(), cards: Vec::new(), identity: None }
    }
}

/// A deck with no name.
impl<S> FromIterator<Card<S>> for Deck<S> {
    fn from_iter<I: IntoIterator<Item = Card<S>>>(cards: I) -> Self {
        Self { cards: cards.into_iter().collect(), ..Self::default() }
    }
}

/// On one line, with single spaces, and without what is unseen or would reorder the text around it.
pub fn tidy(text: &str) -> String {
    let is_unseen = |letter: char| {
        letter.is_control() && !letter.is_whitespace()
            || matches!(letter, '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unseen, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Tidy, and no longer than this many characters.
pub fn clipped(text: &str, most: usize) -> String {
    tidy(&tidy(text).chars().take(most).collect::<String>())
}
