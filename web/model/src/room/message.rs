//! What can happen in a room, or at its entry.

use lianlian::room::protocol::Request;

use super::choices::Choice;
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
    /// In a battle, by its slot.
    UseItem(usize),
    EndRound,
    /// For what needs nothing worked out first.
    Send(Request),
    Leave,
}
