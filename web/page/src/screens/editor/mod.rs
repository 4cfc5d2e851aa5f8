//! Making a deck.

pub mod adjust;
mod list;
pub mod screen;
mod side_languages;
