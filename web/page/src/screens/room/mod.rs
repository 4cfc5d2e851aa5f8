//! The screens of a room.

mod entry;
pub mod friends;
mod invitation;
mod lobby;
mod players;
mod race;
mod results;
mod setup;
mod standings;

pub use entry::EntryScreen;
pub use lobby::Lobby;
pub use race::RoomBoard;
