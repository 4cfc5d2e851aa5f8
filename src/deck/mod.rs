//! Decks of text, which the program and the page share. Nothing here is promised to other users of the library.

mod cards;
pub mod export;
pub mod identity;
pub mod language;
pub mod link;
#[cfg(feature = "lists")]
pub mod list;
pub mod reading;
mod roles;
pub mod script;
mod sound;

pub use cards::{Card, CardIndex, Deck, Languages, MAX_CARDS, MAX_NAME, MAX_SIDE, Side, clipped, tidy};
pub use sound::{Sound, Sounds};
