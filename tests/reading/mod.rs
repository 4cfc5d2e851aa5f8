//! Reading a list, and its cards in short.
#![allow(dead_code, reason = "each test program uses some")]

use lianlian::deck::Deck;
use lianlian::deck::list::Table;
use lianlian::deck::reading::{Choices, ListError, Note};

pub fn read_with(text: &str, choices: Choices) -> Result<(Deck, Vec<Note>), ListError> {
    let table = Table::read(text, &choices)?;
    table.deck(choices.columns.unwrap_or_else(|| table.likely_columns()))
}

pub fn read(text: &str) -> Result<(Deck, Vec<Note>), ListError> {
    read_with(text, Choices::default())
}

/// As `front→back|front→back`.
pub fn shown(deck: &Deck) -> String {
    let sides = deck.cards.iter().map(|card| [Some(&*card.front), card.back.as_deref()]);
    sides.map(|sides| sides.into_iter().flatten().collect::<Vec<_>>().join("→")).collect::<Vec<_>>().join("|")
}

#[track_caller]
pub fn assert_cards(text: &str, cards: &str) {
    assert_eq!(read(text).map(|(deck, _)| shown(&deck)).as_deref(), Ok(cards), "{text:?}");
}
