//! Decks of text, which the program and the page share. Nothing here is promised to other users of the library.

mod cards;
pub mod language;
pub mod link;
#[cfg(feature = "lists")]
pub mod list;
pub mod reading;
pub mod script;

pub use cards::{Card, CardIndex, Deck, Languages, MAX_CARDS, MAX_NAME, MAX_SIDE, Side, clipped, tidy};
