//! The games: a folder each, the traits that they implement, and the list of them.

pub mod controls;
pub(crate) mod driver;
pub(crate) mod fitting;
pub mod link;
mod list;
pub mod memory;
pub mod options;
pub mod recipe;

pub(crate) use list::{Dealt, deal, driver, for_plan, for_room, is_locked, load, numbered, plans};
