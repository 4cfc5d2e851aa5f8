//! Going into a room and out of it.

use lianlian::deck::Deck;
use lianlian::room::protocol::{self, Intent, Player, Refusal};
use lianlian::room::{Code, player_name};
use lianlian::{Cell, Millis};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::stored_deck::StoredSide;
use lianlian_scene::BoardView;

use super::admission::Admission;
use super::client::{NoSeat, RoomClient};
use super::host::NewRoom;
use super::host_action::HostAction;
use super::keeping;
use super::message::RoomMessage;
use super::snapshot::Snapshot;
use super::tickets::Ticket;
use super::view::RoomView;
use crate::common::time::Now;
use crate::decks::id::DeckId;
use crate::games::recipe::Request;
use crate::navigation::route::{Entrance, Route};
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::playfield::Teaching;
use crate::settings::Preference;

/// The screens of a room: the form that asks for a name, and then the room itself.
pub(crate) struct RoomEntry {
    /// `None` while a new room is being opened.
    code: Option<Code>,
    /// What it would be.
    new_room: NewRoom,
    client: Option<RoomClient>,
    /// Whether the address is one that is good only for getting in.
    needs_address: bool,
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
    /// Whether the new room is for a class game.
    pub is_class: bool,
    pub name: String,
    pub is_waiting: bool,
    pub error: Option<EntryError>,
    /// A numbered game, to race where there is no server.
    pub race: Route,
}

pub(crate) enum RoomEvent {
    /// The player is in this room, by an address that is not its usual one.
    Entered(Code),
    /// This code gives the player's seat to another device.
    SeatOffered(Player, Code),
    /// What a dialog asked about is done, or has passed.
    CloseDialog,
    Left,
}

impl RoomEntry {
    /// The form that opens a room.
    pub fn for_race(cx: &mut Context) -> Self {
        let classic = Request::read(GameKind::Link, "").expect("an address without options is Classic");
        let race = classic.recipe(&mut cx.rng).route(None);
        Self { code: None, new_room: NewRoom::Race, client: None, needs_address: true, error: None, race }
    }

    pub fn for_class(deck: Option<DeckId>, cx: &mut Context) -> Self {
        Self { new_room: NewRoom::Class(deck), ..Self::for_race(cx) }
    }

    pub fn at(code: Code, entrance: Entrance, cx: &mut Context) -> Self {
        let needs_address = matches!(entrance, Entrance::Unnamed | Entrance::Seat(_));
        let mut entry = Self { code: Some(code), needs_address, ..Self::for_race(cx) };
        if cx.has_rooms {
            let resumed = RoomClient::resume(code, cx).filter(|client| client.admission().suits(entrance));
            entry.client = resumed.or_else(|| enter_without_form(code, entrance, cx));
        }
        entry
    }

    pub fn form(&self, cx: &Context) -> EntryView {
        let earlier = self.code.and_then(|code| Ticket::stored_for(code, &cx.store).next());
        EntryView {
            code: self.code,
            is_class: matches!(self.new_room, NewRoom::Class(_)),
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

    pub fn teaching(&self, cx: &Context) -> Option<Teaching> {
        self.snapshot()?.teaching(cx)
    }

    /// Whether another address of this room needs no new connection.
    pub fn can_show(&self, code: Code, entrance: Entrance) -> bool {
        self.code == Some(code)
            && self
                .client
                .as_ref()
                .is_some_and(|client| client.admission().is_granted && client.admission().suits(entrance))
    }

    pub fn player(&self, seat: protocol::SeatId) -> Option<&Player> {
        self.snapshot()?.state.player(seat)
    }

    /// That of the last round, under this name.
    pub fn deck_to_keep(&self, name: String) -> Option<Deck<StoredSide>> {
        let snapshot = self.snapshot()?;
        keeping::deck_to_keep(snapshot.board?, snapshot.deck, name)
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

    pub fn update(&mut self, mut message: RoomMessage, cx: &mut Context) -> Option<RoomEvent> {
        let Some(client) = &mut self.client else {
            if let RoomMessage::Join(name) = message {
                self.join(&name, cx);
            }
            return None;
        };
        let event = match message {
            RoomMessage::OfferSeat(seat) => {
                let player = client.snapshot().state.player(seat)?.clone();
                let code = Code::random(cx.rng.next_u64());
                message = RoomMessage::Send(protocol::Request::OfferSeat(seat, code));
                client.snapshot().connection.is_up().then_some(RoomEvent::SeatOffered(player, code))
            }
            RoomMessage::Host(HostAction::EndRound) | RoomMessage::Send(_) => Some(RoomEvent::CloseDialog),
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
        if client.admission().is_granted && std::mem::take(&mut self.needs_address) {
            self.code = Some(client.admission().ticket.code);
            return self.code.map(RoomEvent::Entered);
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
        self.client.as_ref().filter(|client| client.admission().is_granted).map(RoomClient::snapshot)
    }

    fn join(&mut self, name: &str, cx: &mut Context) {
        let name = player_name(name);
        // A room that gives names out needs none.
        if name.is_empty() && self.code.is_none() {
            self.error = Some(EntryError::Refused(Refusal::BadName));
            return;
        }
        let code = self.code.unwrap_or_else(|| Code::random(cx.rng.next_u64()));
        let ticket = Ticket::for_name(code, name, cx);
        if !ticket.name.is_empty() {
            cx.store.note(&Preference::OwnName(ticket.name.clone()));
        }
        self.client = Some(match self.code {
            Some(_) => RoomClient::new(Admission::new(ticket, Intent::Join), cx.now),
            None => RoomClient::creating(ticket, self.new_room.clone(), cx.now),
        });
        self.error = None;
    }

    fn on_no_seat(&mut self, why: NoSeat, cx: &mut Context) {
        let Some(client) = self.client.take() else { return };
        let name = client.admission().ticket.name.clone();
        if client.admission().is_granted {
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

fn enter_without_form(code: Code, entrance: Entrance, cx: &mut Context) -> Option<RoomClient> {
    let (ticket, intent) = match entrance {
        Entrance::Form => return None,
        Entrance::Unnamed => {
            let latest = Ticket::stored_for(code, &cx.store).next();
            (latest.unwrap_or_else(|| Ticket::for_name(code, String::new(), cx)), Intent::Join)
        }
        // The code stands for the name until the room has told it, so that a reload meanwhile brings the same secret.
        Entrance::Seat(seat) => (Ticket::for_name(code, seat.to_string(), cx), Intent::TakeSeat(seat)),
        Entrance::Wall => (Ticket::new(code, String::new(), &mut cx.rng), Intent::ShowWall),
    };
    Some(RoomClient::new(Admission::new(ticket, intent), cx.now))
}

fn forget_seat(cx: &mut Context) {
    cx.tab.set_room(None);
    cx.out.push_effect(Effect::DropRoomDeck);
}
