//! Making a deck.

pub mod adjust;
mod list;
mod list_choices;
mod list_table;
pub mod screen;
mod side_languages;
mod sound;
