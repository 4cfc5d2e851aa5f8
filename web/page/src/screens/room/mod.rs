//! The screens of a room.

mod class;
mod controls;
mod entry;
pub mod friends;
mod invitation;
mod lobby;
pub mod managing;
mod players;
mod race;
mod results;
mod screen;
mod setup;
mod standings;
mod trouble;
mod wall;

pub use screen::screen;
