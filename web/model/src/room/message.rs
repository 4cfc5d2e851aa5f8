//! What can happen in a room, or at its entry.

use lianlian::room::protocol::{Request, SeatId};

use super::choices::Choice;
use super::host_action::HostAction;
use crate::common::fault::Fault;
use crate::decks::id::DeckId;
use crate::decks::library::Loaded;

#[derive(Clone, Debug)]
pub enum RoomMessage {
    /// Opens or joins a room, under this name.
    Join(String),
    /// This and the next two have the id of their attempt to connect.
    Received(u64, String),
    Reached(u64),
    Closed(u64),
    Reconnect,
    Choose(Choice),
    Packed(DeckId, Result<String, Fault>),
    Unpacked(u32, Loaded),
    /// A deck's text, if this device had kept it.
    Recalled(u32, Option<String>),
    Start,
    /// Of the class game that has just ended.
    StartHardest,
    /// In a battle, by its slot.
    UseItem(usize),
    Host(HostAction),
    /// Gets a code with which another device can take this seat.
    OfferSeat(SeatId),
    /// For what needs nothing worked out first.
    Send(Request),
    Leave,
}
