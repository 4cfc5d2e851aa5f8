//! A client as its screens may see it.

use lianlian::Millis;
use lianlian::room::Code;
use lianlian::room::protocol::Refusal;

use super::board::RoundBoard;
use super::connection::Connection;
use super::deck::RoomDeck;
use super::reporter::Reporter;
use super::stage::Stage;
use super::state::RoomState;
use crate::decks::id::DeckId;
use crate::platform::context::Context;

/// The parts of a client that its screens are made from.
pub(super) struct Snapshot<'a> {
    pub code: Code,
    pub refusal: Option<Refusal>,
    pub connection: &'a Connection,
    pub state: &'a RoomState,
    pub deck: &'a RoomDeck,
    pub pending_deck: Option<&'a DeckId>,
    pub reporter: &'a Reporter,
    pub board: Option<&'a RoundBoard>,
    pub stage: Stage,
}

impl Snapshot<'_> {
    pub fn time_played(&self, cx: &Context) -> Millis {
        self.board.map_or(0, |board| board.clock().played(self.state.time(cx.now)))
    }

    pub fn is_between_rounds(&self) -> bool {
        self.board.is_none_or(|board| board.record().is_over)
    }
}
