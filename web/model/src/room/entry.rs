//! Going into a room and out of it.

use lianlian::room::protocol::Refusal;
use lianlian::room::{Code, player_name};
use lianlian::{Cell, Millis};
use lianlian_formats::game_kind::GameKind;
use lianlian_scene::BoardView;

use super::client::{NoSeat, RoomClient};
use super::message::RoomMessage;
use super::tickets::Ticket;
use super::view::{RoomView, Snapshot};
use crate::common::time::Now;
use crate::games::recipe::Request;
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::settings::Preference;

/// The screens of a room: the form that asks for a name, and then the room itself.
pub(crate) struct RoomEntry {
    /// `None` while a new room is being opened.
    code: Option<Code>,
    client: Option<RoomClient>,
    error: Option<EntryError>,
    /// The game that is offered in place of a room.
    race: Route,
}

/// Why the player did not get into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    NoServer,
    Unreachable,
    Refused(Refusal),
}

/// The form that opens a room, or joins one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryView {
    pub code: Option<Code>,
    pub name: String,
    pub is_waiting: bool,
    pub error: Option<EntryError>,
    /// A numbered game, to race where there is no server.
    pub race: Route,
}

pub(crate) enum RoomEvent {
    /// The new room has this code.
    Opened(Code),
    /// What a dialog asked about is done, or has passed.
    CloseDialog,
    Left,
}

impl RoomEntry {
    pub fn new(code: Option<Code>, cx: &mut Context) -> Self {
        let client = code.filter(|_| cx.has_rooms).and_then(|code| RoomClient::resume(code, cx));
        let classic = Request::read(GameKind::Link, "").expect("an address without options is Classic");
        Self { code, client, error: None, race: classic.recipe(&mut cx.rng).route(None) }
    }

    pub fn form(&self, cx: &Context) -> EntryView {
        let earlier = self.code.and_then(|code| Ticket::stored_for(code, &cx.store).next());
        EntryView {
            code: self.code,
            name: earlier.map_or_else(|| cx.store.preferences().own_name.clone(), |ticket| ticket.name),
            is_waiting: self.client.is_some(),
            error: if cx.has_rooms { self.error } else { Some(EntryError::NoServer) },
            race: self.race.clone(),
        }
    }

    /// `None` until the player has a seat.
    pub fn room(&self, cx: &Context) -> Option<RoomView> {
        self.snapshot().map(|snapshot| snapshot.view(cx))
    }

    pub fn board(&self, cx: &Context) -> Option<BoardView> {
        self.snapshot()?.board(cx)
    }

    pub fn shows_board(&self) -> bool {
        self.snapshot().is_some_and(|snapshot| snapshot.stage.shows_board())
    }

    pub fn is_playing_tiles(&self) -> bool {
        self.snapshot().is_some_and(|snapshot| snapshot.is_playing_tiles())
    }

    pub fn is_between_rounds(&self) -> bool {
        self.snapshot().is_none_or(|snapshot| snapshot.is_between_rounds())
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        self.client.as_ref()?.next_wake(cx)
    }

    pub fn update(&mut self, message: RoomMessage, cx: &mut Context) -> Option<RoomEvent> {
        let Some(client) = &mut self.client else {
            if let RoomMessage::Join(name) = message {
                self.join(&name, cx);
            }
            return None;
        };
        let event = match message {
            RoomMessage::EndRound | RoomMessage::Send(_) => Some(RoomEvent::CloseDialog),
            RoomMessage::Leave => Some(RoomEvent::Left),
            _ => None,
        };
        if let Err(why) = client.update(message, cx) {
            self.on_no_seat(why, cx);
        }
        if matches!(event, Some(RoomEvent::Left)) {
            forget_seat(cx);
        }
        event
    }

    pub fn pick(&mut self, cell: Cell, cx: &mut Context) {
        if let Some(client) = &mut self.client {
            client.pick(cell, cx);
        }
    }

    pub fn on_shown(&mut self, hidden_at: Now, cx: &mut Context) {
        if let Some(client) = &mut self.client {
            client.on_shown(hidden_at, cx);
        }
    }

    /// Brings everything up to date, after any message.
    #[inline(never)]
    pub fn settle(&mut self, cx: &mut Context) -> Option<RoomEvent> {
        let showed_board = self.shows_board();
        let client = self.client.as_mut()?;
        if let Err(why) = client.settle(cx) {
            self.on_no_seat(why, cx);
            return None;
        }
        if self.code.is_none() && client.is_admitted() {
            self.code = Some(client.ticket().code);
            return self.code.map(RoomEvent::Opened);
        }
        (showed_board != self.shows_board()).then_some(RoomEvent::CloseDialog)
    }

    /// The seat is kept, for a player who comes back.
    pub fn disconnect(&mut self, cx: &mut Context) {
        if let Some(client) = self.client.take() {
            client.disconnect(cx);
        }
    }

    fn snapshot(&self) -> Option<Snapshot<'_>> {
        self.client.as_ref().filter(|client| client.is_admitted()).map(RoomClient::snapshot)
    }

    /// The same name on the same device is the same player, whose tab was closed.
    fn join(&mut self, name: &str, cx: &mut Context) {
        let name = player_name(name);
        if name.is_empty() {
            self.error = Some(EntryError::Refused(Refusal::BadName));
            return;
        }
        let code = self.code.unwrap_or_else(|| Code::random(cx.rng.next_u64()));
        let earlier = Ticket::stored_for(code, &cx.store)
            .find(|ticket| ticket.name.to_lowercase() == name.to_lowercase());
        let ticket = earlier.unwrap_or_else(|| Ticket { code, name, secret: cx.rng.id() + &cx.rng.id() });
        cx.store.note(&Preference::OwnName(ticket.name.clone()));
        ticket.keep(&mut cx.store);
        self.client = Some(RoomClient::new(ticket, self.code.is_none(), cx.now));
        self.error = None;
    }

    fn on_no_seat(&mut self, why: NoSeat, cx: &mut Context) {
        let Some(client) = self.client.take() else { return };
        let name = client.ticket().name.clone();
        if client.is_admitted() {
            forget_seat(cx);
        }
        client.disconnect(cx);
        match why {
            // Another room has the code that this page made up.
            NoSeat::Refused(Refusal::CodeTaken) => self.join(&name, cx),
            NoSeat::Refused(refusal) => self.error = Some(EntryError::Refused(refusal)),
            NoSeat::Unreachable => self.error = Some(EntryError::Unreachable),
        }
    }
}

fn forget_seat(cx: &mut Context) {
    cx.tab.set_room(None);
    cx.out.push_effect(Effect::DropRoomDeck);
}
