//! The games: a folder each, the traits that they implement, and the list of them.

pub mod battle_view;
pub mod controls;
mod dealing;
mod definition;
pub(crate) mod driver;
pub mod findings;
pub(crate) mod fitting;
pub mod link;
mod list;
mod matching;
pub mod memory;
pub mod options;
pub mod recipe;
pub(crate) mod round;
pub mod tips;

pub(crate) use dealing::{Dealt, deal, driver, for_room, load, numbered};
pub use dealing::{first_for_cards, for_cards, for_simple_mode};
pub(crate) use list::{QUIZ, definition};
pub(crate) use matching::{deal_review, for_drill, pairs_on_board};
