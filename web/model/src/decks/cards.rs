//! A deck as it is played, with a picture for each side.

use std::rc::Rc;

use lianlian::deck::{self, CardIndex};
use lianlian_scene::Picture;

use crate::common::digest::digest;

pub type Card = deck::Card<Picture>;
pub type Deck = deck::Deck<Picture>;

pub fn from_text(text: deck::Deck) -> Deck {
    text.map(|words| Picture::Words(words.into()))
}

pub fn front_with_note(card: &Card) -> Picture {
    match &*card.note {
        "" => card.front.clone(),
        note => Picture::Noted(Rc::new(card.front.clone()), note.into()),
    }
}

/// A card's sides, with a back in its frame.
pub fn as_played(card: &Card) -> impl Iterator<Item = Picture> + use<> {
    std::iter::once(front_with_note(card)).chain(card.back.clone().map(Rc::new).map(Picture::Back))
}

pub(crate) fn has_photos(cards: &[Card]) -> bool {
    cards.iter().flat_map(Card::sides).any(Picture::is_photo)
}

pub(crate) fn with_backs(deck: &Deck) -> Vec<CardIndex> {
    deck.indices().zip(&deck.cards).filter(|(_, card)| card.back.is_some()).map(|(index, _)| index).collect()
}

/// It changes when the cards do.
pub(crate) fn stamp(deck: &Deck) -> u32 {
    digest(&deck.cards.iter().flat_map(Card::sides).map(|side| side.name() + "\n").collect::<String>())
}
