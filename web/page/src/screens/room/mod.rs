//! The screens of a room.

mod door;
mod invitation;
mod lobby;
mod players;
mod race;
mod results;
mod setup;
mod standings;

pub use door::DoorScreen;
pub use lobby::Lobby;
pub use race::RoomBoard;
