//! The client of a room: getting a seat, the connection, the player's own board, and what the host chooses.

mod battle;
mod board;
pub mod choices;
mod client;
mod connection;
mod deck;
mod entry;
mod host;
mod message;
mod proposals;
mod result;
mod stage;
mod state;
mod tickets;
mod view;

pub(crate) use client::remembered_room;
pub use entry::{EntryError, EntryView};
pub(crate) use entry::{RoomEntry, RoomEvent};
pub use message::RoomMessage;
pub use proposals::Switches;
pub use view::{Confusion, Finish, Hosting, Playing, RoomView, RoundStandings, Standing, Start};
