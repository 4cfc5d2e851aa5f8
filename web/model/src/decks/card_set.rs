//! The cards that one game uses.

use std::rc::Rc;

use lianlian::deck::{CardIndex, language, link};
use lianlian_scene::Picture;

use super::cards::{Card, Deck};
use super::id::DeckId;
use crate::common::rng::Rng;

/// In the mahjong set, flowers and seasons take turns after these.
pub(crate) const PLAIN_MAHJONG: usize = 34;

#[derive(Clone, Debug)]
pub(crate) struct CardSet {
    pub id: DeckId,
    pub deck: Rc<Deck>,
    /// By face from 1.
    pub cards: Rc<[Card]>,
    guessed_languages: [&'static str; 2],
    /// A bit for each face, so that a piece's place does not tell which side it shows.
    flips: u32,
}

impl CardSet {
    /// `fingerprint` is the deal's.
    pub fn new(id: DeckId, deck: Rc<Deck>, drawn: &[CardIndex], fingerprint: u32) -> Self {
        let cards = deck.at(drawn).into();
        let guessed_languages = language::of_deck(&deck);
        Self { id, deck, cards, guessed_languages, flips: fingerprint }
    }

    /// A pasted board's own names, by face from 1.
    pub fn of_labels(labels: &[String]) -> Self {
        let deck: Deck = labels.iter().map(|label| Picture::Words(label.as_str().into()).into()).collect();
        let all: Vec<CardIndex> = deck.indices().collect();
        Self::new(DeckId::Numbers, Rc::new(deck), &all, 0)
    }

    /// Cards from the whole deck. They go by the deal, so a saved game or a friend's gets the same.
    pub fn draw(id: &DeckId, deck: &Deck, faces: usize, fingerprint: u32) -> Vec<CardIndex> {
        let pool = if *id == DeckId::Mahjong { faces.max(PLAIN_MAHJONG) } else { usize::MAX };
        let mut order: Vec<CardIndex> = deck.indices().take(pool).collect();
        if order.len() > faces {
            Rng::new(fingerprint.into()).shuffle(&mut order);
        }
        deck.distinct(order, faces)
    }

    /// What the first or the second piece of a face shows. Past the last card, the face's number stands in.
    pub fn picture(&self, index: usize, number: u8, is_second: bool) -> Picture {
        match self.cards.get(index) {
            Some(Card { back: Some(back), .. }) if is_second != (self.flips >> (index % 32) & 1 == 1) => {
                Picture::Back(Rc::new(back.clone()))
            }
            Some(card) => card.front.clone(),
            // A deck of words may hold this very number.
            None if self.cards.iter().flat_map(Card::words).any(|words| words.parse() == Ok(number)) => {
                Picture::Words(format!("№{number}").into())
            }
            None => Picture::Number { value: number, tint: index },
        }
    }

    pub fn language_of(&self, picture: &Picture) -> &str {
        let side = usize::from(picture.is_back());
        match &*self.deck.languages[side] {
            "" => language::of_word(picture.words().unwrap_or_default(), self.guessed_languages[side]),
            given => given,
        }
    }

    /// What a friend needs to see the same: a built-in deck's name, or cards of text themselves.
    pub fn to_send(&self) -> Option<DeckId> {
        if self.id.is_built_in() {
            return Some(self.id.clone());
        }
        // A few cards tell less of their language than the whole deck does.
        let language = |side: usize| match (&*self.deck.languages[side], self.guessed_languages[side]) {
            ("", guess) if language::is_known(guess) => guess.into(),
            (given, _) => given.into(),
        };
        let in_play = Deck {
            name: self.deck.name.clone(),
            languages: [0, 1].map(language),
            cards: self.cards.to_vec(),
        };
        Some(DeckId::Linked(link::write(&in_play.text()?).ok()?.into()))
    }
}
