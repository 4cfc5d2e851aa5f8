//! The list of decks, and a deck's own page.

pub mod library;
mod offer;
pub mod page;
mod print;
pub mod rename;
pub mod share;
pub mod simple_setup;
