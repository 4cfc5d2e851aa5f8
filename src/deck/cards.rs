//! A deck, its cards and their sides, and the limits on them.
//!
//! Only what a side is made of differs from place to place: text in a list or a link, bytes in storage, a picture on
//! the board.

use std::collections::HashSet;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

pub const MAX_CARDS: usize = 5000;
/// In characters, as is `MAX_NAME`.
pub const MAX_SIDE: usize = 200;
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
}

impl<S> Card<S> {
    pub fn sides(&self) -> impl Iterator<Item = &S> {
        std::iter::once(&self.front).chain(&self.back)
    }

    pub fn sides_mut(&mut self) -> impl Iterator<Item = &mut S> {
        std::iter::once(&mut self.front).chain(&mut self.back)
    }

    pub fn as_ref(&self) -> Card<&S> {
        Card { front: &self.front, back: self.back.as_ref() }
    }

    pub fn map<T>(self, mut convert: impl FnMut(S) -> T) -> Card<T> {
        Card { front: convert(self.front), back: self.back.map(convert) }
    }

    pub fn try_map<T, E>(self, mut convert: impl FnMut(S) -> Result<T, E>) -> Result<Card<T>, E> {
        Ok(Card { front: convert(self.front)?, back: self.back.map(convert).transpose()? })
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
        Some(Self { front: sides.next()?, back: sides.next() })
    }

    pub fn is_too_long(&self) -> bool {
        self.sides().any(|side| side.chars().count() > MAX_SIDE)
    }
}

impl<S> From<S> for Card<S> {
    fn from(front: S) -> Self {
        Self { front, back: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck<S = String> {
    /// Empty for a built-in deck, which each language names.
    pub name: String,
    /// As its maker gave them.
    pub languages: Languages,
    pub cards: Vec<Card<S>>,
}

impl<S> Deck<S> {
    pub fn as_ref(&self) -> Deck<&S> {
        Deck {
            name: self.name.clone(),
            languages: self.languages.clone(),
            cards: self.cards.iter().map(Card::as_ref).collect(),
        }
    }

    pub fn map<T>(self, mut convert: impl FnMut(S) -> T) -> Deck<T> {
        let cards = self.cards.into_iter().map(|card| card.map(&mut convert)).collect();
        Deck { name: self.name, languages: self.languages, cards }
    }

    pub fn has_backs(&self) -> bool {
        self.cards.iter().any(|card| card.back.is_some())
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
        Self { name: String::new(), languages: Languages::default(), cards: Vec::new() }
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
