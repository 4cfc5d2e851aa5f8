//! Decks, which the stored formats call themes: which there are, which cards a game uses, and how a word list is read.

pub mod card_set;
pub mod cards;
pub mod changes;
pub mod id;
pub mod library;
pub mod list;
pub(crate) mod merge;
pub(crate) mod rounds;
pub mod starters;
pub mod units;
pub mod voices;
