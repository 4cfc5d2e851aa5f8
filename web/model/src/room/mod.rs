//! A stay in a room: the line to the server, the player's own board, and what the host chooses.

mod board;
pub mod choices;
mod hearing;
mod hosting;
mod line;
mod result;
mod stay;
mod tickets;
mod transfer;
mod view;

pub(crate) use stay::Stay;
pub(crate) use tickets::Ticket;
pub use view::{Confusion, Finish, Hosting, Playing, RoomView, RoundStandings, Standing, Start};
