//! Making a deck.

pub mod adjust;
mod list;
mod list_choices;
pub mod screen;
mod side_languages;
