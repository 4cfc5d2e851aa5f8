//! The client of a room: getting a seat, the connection, the player's own board, and what the host chooses.

mod admission;
mod battle;
mod board;
pub mod choices;
mod client;
mod connection;
mod deck;
mod entry;
mod host;
mod host_action;
mod keeping;
mod leaders;
mod message;
mod proposals;
mod reporter;
mod result;
mod snapshot;
mod stage;
mod standings;
mod state;
mod tickets;
mod view;

pub(crate) use client::remembered_room;
pub use entry::{EntryError, EntryView};
pub(crate) use entry::{RoomEntry, RoomEvent};
pub use host_action::HostAction;
pub use leaders::{ClassView, Standing, Team};
pub use message::RoomMessage;
pub use proposals::Switches;
pub use standings::{Confusion, Finish, RoundStandings};
pub use view::{Hosting, Playing, RoomView, Start};
