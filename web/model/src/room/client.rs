//! One player's seat in one room. It passes messages between the connection, the room's state, the deck and the board.

use lianlian::room::protocol::{self, Intent, Refusal, Reply, Request};
use lianlian::room::{Code, limits};
use lianlian::{Cell, Millis};
use lianlian_formats::save::Readings;
use serde::{Deserialize, Serialize};

use super::admission::Admission;
use super::board::{Record, RoundBoard};
use super::connection::Connection;
use super::deck::{RoomDeck, id_in_play, named_deck};
use super::host::{self, Host, HostContext, NewRoom};
use super::message::RoomMessage;
use super::reporter::Reporter;
use super::snapshot::Snapshot;
use super::stage::Stage;
use super::state::RoomState;
use super::tickets::Ticket;
use super::{keeping, result};
use crate::common::time::Now;
use crate::platform::context::Context;
use crate::platform::notice::Notice;

/// What a tab keeps, so that a race goes on after a reload even without the server.
#[derive(Serialize, Deserialize)]
struct SavedSeat {
    admission: Admission,
    clock: Readings,
    race: Option<Record>,
}

/// Why the player has no seat, and is back at the room's entry.
pub(super) enum NoSeat {
    Unreachable,
    Refused(Refusal),
}

pub(super) struct RoomClient {
    admission: Admission,
    /// While this tab is opening the room, until it has the first roster.
    new_room: Option<NewRoom>,
    /// Why it no longer tries to connect.
    refusal: Option<Refusal>,
    connection: Connection,
    state: RoomState,
    deck: RoomDeck,
    host: Host,
    reporter: Reporter,
    board: Option<RoundBoard>,
    stage: Stage,
}

/// The room that this tab has a seat in.
pub(crate) fn remembered_room(cx: &Context) -> Option<Code> {
    let SavedSeat { admission, .. } = protocol::read(cx.tab.room()?).ok()?;
    (!admission.is_wall()).then(|| admission.code())
}

impl RoomClient {
    pub fn creating(ticket: Ticket, kind: NewRoom, now: Now) -> Self {
        Self { new_room: Some(kind), ..Self::new(Admission::new(ticket, Intent::Create), now) }
    }

    pub fn new(admission: Admission, now: Now) -> Self {
        Self {
            admission,
            new_room: None,
            refusal: None,
            connection: Connection::new(),
            state: RoomState::new(Readings { game: 0, device: now.wall }, now),
            deck: RoomDeck::default(),
            host: Host::default(),
            reporter: Reporter::default(),
            board: None,
            stage: Stage::NO_ROUND,
        }
    }

    pub fn resume(code: Code, cx: &Context) -> Option<Self> {
        let SavedSeat { admission, clock, race } = protocol::read(cx.tab.room()?).ok()?;
        (admission.code() == code).then(|| Self {
            state: RoomState::new(clock, cx.now),
            board: race.and_then(RoundBoard::new),
            ..Self::new(admission, cx.now)
        })
    }

    pub fn admission(&self) -> &Admission {
        &self.admission
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            code: self.admission.code(),
            refusal: self.refusal,
            connection: &self.connection,
            state: &self.state,
            deck: &self.deck,
            pending_deck: self.host.pending_deck(),
            reporter: &self.reporter,
            board: self.board.as_ref(),
            stage: self.stage,
        }
    }

    pub fn update(&mut self, message: RoomMessage, cx: &mut Context) -> Result<(), NoSeat> {
        match message {
            RoomMessage::Join(_) | RoomMessage::OfferSeat(_) => {}
            RoomMessage::Received(attempt, text) if self.connection.is_current(attempt) => {
                let reply = protocol::read(&text).unwrap_or(Reply::Refused(Refusal::OtherVersion));
                return self.on_server_message(reply, cx);
            }
            RoomMessage::Closed(attempt) if self.connection.is_current(attempt) => return self.on_lost(cx),
            RoomMessage::Received(..) | RoomMessage::Closed(_) => {}
            RoomMessage::Reached(attempt) => {
                self.connection.on_reached(attempt, self.admission.code(), &self.admission.hello(), cx)
            }
            RoomMessage::Reconnect => {
                if self.refusal.take().is_some() {
                    self.connection.retry_later(cx);
                }
                self.connection.retry_now();
            }
            RoomMessage::Choose(choice) => self.as_host(|host, room| host.choose(choice, room, cx)),
            RoomMessage::Packed(id, text) => self.as_host(|host, room| host.on_packed(&id, text, room, cx)),
            RoomMessage::Unpacked(id, deck) => self.deck.on_unpacked(id, deck),
            RoomMessage::Recalled(id, text) => self.deck.on_recalled(id, text),
            RoomMessage::Start => {
                if let Some(request) = host::start_request(self.admission.code(), &self.state, &self.deck, cx)
                {
                    self.connection.send_or_notify(&request, cx);
                }
            }
            RoomMessage::StartHardest => {
                if let Some(cards) = self.reporter.hardest(&self.state) {
                    self.connection.send_or_notify(&host::start_with(cards, &self.state), cx);
                }
            }
            RoomMessage::UseItem(slot) => {
                let time = self.time_played(cx);
                let board = self.board.as_mut().filter(|_| self.stage == Stage::Playing);
                if let Some(request) = board.and_then(|board| board.use_item(slot, time, cx)) {
                    self.connection.send(&request, cx);
                }
            }
            RoomMessage::Host(action) => {
                if let Some(request) = action.request(&self.state, &mut cx.rng) {
                    self.as_host(|_, room| room.ask(request, cx));
                }
            }
            RoomMessage::Send(request) => self.as_host(|_, room| room.ask(request, cx)),
            RoomMessage::Leave => {
                // If the room cannot hear of it, the player only seems to be away.
                if self.connection.send(&Request::Leave, cx) {
                    self.admission.ticket.forget(&mut cx.store);
                }
            }
        }
        Ok(())
    }

    pub fn pick(&mut self, cell: Cell, cx: &mut Context) {
        let time = self.time_played(cx);
        if let Some(board) = self.board.as_mut().filter(|_| self.stage == Stage::Playing) {
            for request in board.pick(cell, time, cx) {
                self.connection.send(&request, cx);
            }
        }
    }

    /// The page has been out of sight, and perhaps asleep.
    pub fn on_shown(&mut self, hidden_at: Now, cx: &mut Context) {
        self.state.catch_up(hidden_at, cx.now);
        if self.connection.is_up() && cx.now.wall.saturating_sub(hidden_at.wall) > limits::BEAT {
            self.connection.retry_later(cx);
        }
        self.connection.retry_now();
    }

    pub fn disconnect(mut self, cx: &mut Context) {
        self.connection.stop(cx);
    }

    /// Brings everything up to date, after any message.
    pub fn settle(&mut self, cx: &mut Context) -> Result<(), NoSeat> {
        if self.connection.is_silent(cx) {
            self.on_lost(cx)?;
        }
        self.as_host(|host, room| host.settle(room, cx));
        if self.connection.connect_if_due(self.admission.code(), &self.admission.hello(), cx) {
            self.state.on_new_connection();
        }
        if let Some(setup) = self.state.setup().or(self.board.as_ref().map(|board| &board.deal().setup)) {
            self.deck.settle(setup, self.state.roster().map(|roster| &**roster), &self.connection, cx);
        }
        self.apply_deck(cx);
        let time = self.time_played(cx);
        if let Some(board) = &mut self.board {
            board.wake(time, cx);
            result::update(board, self.state.round(), time, cx);
            self.reporter.settle(board, cx);
            if board.record().is_over {
                keeping::load_copy(board, cx);
            }
        }
        self.stage.update(self.board.as_ref(), self.state.time(cx.now), cx);
        if self.admission.is_granted {
            self.save(cx);
        }
        Ok(())
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        let board = self.board.as_ref().filter(|board| !board.record().is_over);
        let ending = if let Stage::Ending(until) = self.stage { Some(until) } else { None };
        let waits = [
            board.and_then(|board| board.clock().next_second(self.state.time(cx.now))),
            board
                .filter(|board| !board.clock().is_paused())
                .and_then(|board| board.next_wake(self.time_played(cx))),
            self.connection.next_wake().map(|at| at.saturating_sub(cx.now.steady)),
            ending.map(|at| at.saturating_sub(cx.now.steady)),
        ];
        waits.into_iter().flatten().min()
    }

    fn time_played(&self, cx: &Context) -> Millis {
        self.snapshot().time_played(cx)
    }

    fn as_host(&mut self, act: impl FnOnce(&mut Host, &mut HostContext)) {
        act(
            &mut self.host,
            &mut HostContext { state: &mut self.state, deck: &mut self.deck, connection: &self.connection },
        );
    }

    fn on_server_message(&mut self, reply: Reply, cx: &mut Context) -> Result<(), NoSeat> {
        if !matches!(reply, Reply::Refused(_)) {
            self.connection.on_message(cx);
        }
        match reply {
            Reply::Refused(refusal) => return self.on_refused(refusal, cx),
            Reply::Welcome(welcome) => {
                self.state.on_welcome(welcome, cx.now);
                self.admission.is_granted = true;
            }
            Reply::Beat { now, serials } => {
                if self.state.on_beat(now, serials, cx.now) {
                    self.connection.send(&Request::Repeat, cx);
                }
                if self.state.is_welcomed() {
                    self.send_again(cx);
                }
            }
            Reply::Roster(roster) => {
                if self.state.on_roster(*roster) {
                    self.follow_roster(cx);
                }
            }
            Reply::Progress(progress) => {
                if self.state.on_progress(progress) {
                    self.follow_progress();
                }
            }
            Reply::Report(report) => self.reporter.on_report(report),
            Reply::Piece { deck, piece, text } => self.deck.on_piece(deck, piece, &text),
            Reply::Wanted { deck, piece } => self.deck.on_piece_wanted(deck, piece),
            Reply::Declined(
                why @ (Refusal::DeckTooLarge | Refusal::NoSpaceForDeck | Refusal::TooFewPlayers),
            ) => {
                self.state.proposals.drop_setup();
                cx.out.notify(Notice::Declined(why));
            }
            Reply::Declined(why @ (Refusal::BadName | Refusal::NameTaken)) => {
                cx.out.notify(Notice::Declined(why))
            }
            // Moves that the end of a round overtook, and buttons that were pressed twice.
            Reply::Declined(_) => {}
        }
        Ok(())
    }

    fn on_lost(&mut self, cx: &mut Context) -> Result<(), NoSeat> {
        self.connection.retry_later(cx);
        if !self.admission.is_granted && self.connection.has_failed() {
            Err(NoSeat::Unreachable)
        } else {
            Ok(())
        }
    }

    fn on_refused(&mut self, refusal: Refusal, cx: &mut Context) -> Result<(), NoSeat> {
        use Refusal::{
            BadName, Busy, CodeTaken, Elsewhere, Full, Locked, NameTaken, NoRoom, OtherVersion, Removed,
            SeatGiven, Stopped, TooFast, WrongSeatCode,
        };
        match refusal {
            Busy | TooFast if self.admission.is_granted => {
                self.connection.retry_later(cx);
                return Ok(());
            }
            NoRoom | Stopped | Elsewhere | OtherVersion if self.admission.is_granted => {
                self.connection.stop(cx);
                self.refusal = Some(refusal);
                // Only a racer can go on without the room, and only if it is the room that has gone.
                self.board.take_if(|board| board.is_table() || refusal == Elsewhere);
                if let Some(board) = &mut self.board {
                    board.go_on_alone(self.state.time(cx.now));
                }
                return Ok(());
            }
            // There is no such seat. Mistyped codes must not crowd out the tickets that work.
            NoRoom | CodeTaken | BadName | NameTaken | Locked | Full | SeatGiven | WrongSeatCode => {
                self.admission.ticket.forget(&mut cx.store)
            }
            Removed => {
                let time = self.time_played(cx);
                if let Some(board) = &mut self.board {
                    result::forfeit(board, time, cx);
                }
            }
            _ => {}
        }
        Err(NoSeat::Refused(refusal))
    }

    fn follow_roster(&mut self, cx: &mut Context) {
        let round = self.state.round();
        let entrant = round.and_then(|round| {
            round.entrants.iter().position(|entrant| Some(entrant.seat) == self.state.seat())
        });
        self.board.take_if(|board| {
            round.is_none_or(|round| round.deal != *board.deal()) || board.record().entrant != entrant
        });
        if let Some(round) = round {
            if self.board.is_none() {
                self.board = RoundBoard::new(Record::new(round, entrant));
            }
            if let Some(board) = &mut self.board {
                board.follow_round(round);
            }
            if let Some(request) = self.reporter.request(&self.state).filter(|_| round.is_over) {
                self.connection.send(&request, cx);
            }
        }
        if let Some(me) = self.state.me() {
            self.admission.ticket.rename(&me.name, &mut cx.store);
        }
        let own = self.state.take_own_steps();
        if let (Some(own), Some(board)) = (&own, &mut self.board)
            && own.round == board.deal().round
            && !board.is_table()
        {
            board.follow(&own.steps);
        }
        self.follow_progress();
        if own.is_some() {
            self.send_again(cx);
        }
        if let Some(kind) = self.new_room.take() {
            self.as_host(|host, room| host.set_up_new_room(kind, room, cx));
        }
    }

    fn follow_progress(&mut self) {
        let Some(board) = &mut self.board else { return };
        if let Some(progress) = self.state.progress_of(board.deal().round) {
            board.follow_progress(progress);
        }
    }

    /// All that the room may have missed.
    fn send_again(&mut self, cx: &mut Context) {
        let of_board = self.board.iter().flat_map(|board| [board.confusions(), board.unconfirmed()]);
        for request in of_board.chain([self.reporter.request(&self.state)]).flatten() {
            self.connection.send(&request, cx);
        }
        self.deck.repeat_request();
    }

    /// Numbers stand in for a deck that did not load, or that can no longer come. In a class game they would be free points.
    fn apply_deck(&mut self, cx: &mut Context) {
        let Some(board) = self.board.as_mut().filter(|board| !board.has_cards()) else { return };
        let setup = &board.deal().setup;
        let id = named_deck(setup);
        cx.need_deck(&id);
        let is_cut_off = setup.deck.is_some() && self.connection.has_failed() && self.deck.needs_room();
        match self.deck.loaded(setup, cx) {
            Some(Ok(deck)) => board.apply_deck(id_in_play(setup, &deck, cx), deck),
            None if !is_cut_off || board.is_class() => {}
            Some(Err(fault)) if board.is_class() => cx.out.notify(Notice::DeckNotOpened(fault)),
            _ => {
                cx.out.notify(Notice::DeckNotLoaded);
                board.apply_deck(id, Default::default());
            }
        }
    }

    fn save(&self, cx: &mut Context) {
        let race = self.board.as_ref().filter(|board| !board.is_table()).map(|board| board.record().clone());
        let saved = SavedSeat { admission: self.admission.clone(), clock: self.state.readings(), race };
        cx.tab.set_room(Some(protocol::write(&saved)));
    }
}
