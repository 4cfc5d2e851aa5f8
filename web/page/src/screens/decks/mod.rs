//! The list of decks, and a deck's own page.

pub mod library;
pub mod page;
mod print;
pub mod share;
