//! A deck as it is played: cards, each with a front and perhaps a back.

use std::collections::HashSet;
use std::rc::Rc;

use lianlian::deck::{self, Languages, language};
use lianlian_formats::round::CardIndex;
use lianlian_scene::Picture;

use crate::common::digest::digest;

/// How many cards a guess at a language goes by.
const GUESSED_FROM: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub front: Picture,
    pub back: Option<Picture>,
}

impl Card {
    pub fn sides(&self) -> impl Iterator<Item = &Picture> {
        std::iter::once(&self.front).chain(&self.back)
    }

    /// Its sides, with a back in its frame.
    pub fn as_played(&self) -> impl Iterator<Item = Picture> + use<> {
        std::iter::once(self.front.clone()).chain(self.back.clone().map(Rc::new).map(Picture::Back))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.sides().filter_map(Picture::words)
    }

    /// `None` if a side is a picture.
    fn text(&self) -> Option<deck::Card> {
        let back = match &self.back {
            Some(back) => Some(back.words()?.into()),
            None => None,
        };
        Some(deck::Card { front: self.front.words()?.into(), back })
    }
}

impl From<Picture> for Card {
    fn from(front: Picture) -> Self {
        Self { front, back: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// Empty for a built-in deck, which each language names.
    pub name: String,
    /// As its author gave them.
    pub languages: Languages,
    pub cards: Vec<Card>,
}

impl Deck {
    pub fn of_pictures(pictures: impl IntoIterator<Item = Picture>) -> Self {
        Self { cards: pictures.into_iter().map(Card::from).collect(), ..Self::default() }
    }

    pub fn of_text(deck::Deck { name, languages, cards }: deck::Deck) -> Self {
        let words = |side: String| Picture::Words(side.into());
        let card = |deck::Card { front, back }| Card { front: words(front), back: back.map(words) };
        Self { name, languages, cards: cards.into_iter().map(card).collect() }
    }

    /// `None` if it has pictures, or nothing at all.
    pub fn text(&self) -> Option<deck::Deck> {
        let cards =
            self.cards.iter().map(Card::text).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())?;
        Some(deck::Deck { name: self.name.clone(), languages: self.languages.clone(), cards })
    }

    pub fn has_backs(&self) -> bool {
        self.cards.iter().any(|card| card.back.is_some())
    }

    pub fn has_words(&self) -> bool {
        self.cards.iter().any(|card| card.words().next().is_some())
    }

    /// Each side's language, as its letters suggest.
    pub fn guessed_languages(&self) -> [&'static str; 2] {
        let words = |side| {
            self.cards.iter().filter_map(move |card| card.sides().nth(side)?.words()).take(GUESSED_FROM)
        };
        let [fronts, backs]: [Vec<&str>; 2] = [0, 1].map(|side| words(side).collect());
        [language::of_side(&fronts, &backs), language::of_side(&backs, &fronts)]
    }

    /// It changes when the cards do.
    pub(crate) fn stamp(&self) -> u32 {
        digest(&self.cards.iter().flat_map(Card::sides).map(|side| side.name() + "\n").collect::<String>())
    }

    pub(crate) fn indices(&self) -> impl Iterator<Item = CardIndex> + use<> {
        0..self.cards.len() as CardIndex
    }

    pub(crate) fn at(&self, indices: &[CardIndex]) -> Vec<Card> {
        indices.iter().filter_map(|&index| self.cards.get(usize::from(index))).cloned().collect()
    }

    /// The first of these cards that can share a board: no two may have a side that looks the same.
    pub(crate) fn distinct(&self, order: impl IntoIterator<Item = CardIndex>, most: usize) -> Vec<CardIndex> {
        let mut seen = HashSet::new();
        let is_new = |&index: &CardIndex| {
            let card = self
                .cards
                .get(usize::from(index))
                .filter(|card| card.sides().all(|side| !seen.contains(side)));
            card.inspect(|card| seen.extend(card.sides())).is_some()
        };
        order.into_iter().filter(is_new).take(most).collect()
    }
}
