//! Decks, which the stored formats call themes: which there are, which a game uses, and making one's own.

pub mod card_set;
pub mod cards;
pub mod draft;
pub mod id;
pub mod library;
pub mod list;
pub(crate) mod rounds;
pub mod starters;
pub mod voices;
