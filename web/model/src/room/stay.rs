//! What the page holds of a room, and keeping that up to date.

use std::rc::Rc;

use lianlian::room::Code;
use lianlian::room::protocol::{self, Address, Hello, Progress, Refusal, Request, Roster, SeatId, Setup};
use lianlian::{Cell, Millis};
use lianlian_formats::save::Readings;
use serde::{Deserialize, Serialize};

use super::board::{OwnBoard, Record};
use super::line::Line;
use super::result;
use super::tickets::Ticket;
use super::transfer::Transfer;
use crate::common::time::{GameClock, Now};
use crate::decks::cards::Deck;
use crate::decks::id::DeckId;
use crate::decks::library::Loaded;
use crate::platform::context::Context;
use crate::platform::effect::{Effect, Focus};
use crate::platform::notice::{Notice, Sound};

/// How long a board stays when its play has ended, so that the last pair is seen and a late tap presses nothing.
const LINGER: Millis = 900;

/// What a tab keeps, so that a race goes on after a reload even without the server.
#[derive(Serialize, Deserialize)]
struct Memo {
    ticket: Ticket,
    clock: Readings,
    race: Option<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The lobby, the standings or the podium.
    Aside {
        is_over: bool,
    },
    /// With the seconds left, or 0 while the cards load.
    Countdown(u64),
    Playing,
    /// Until this time, on the steady clock.
    Lingering(Millis),
}

pub(crate) struct Stay {
    pub ticket: Ticket,
    /// Whether this tab is opening the room, until it has heard the first roster.
    pub(super) creates: bool,
    /// Whether this tab has ever had the seat.
    pub(super) is_admitted: bool,
    pub(super) line: Line,
    /// Why the page no longer calls.
    pub(super) refusal: Option<Refusal>,
    /// The room's, as read when it last said the time.
    pub(super) readings: Readings,
    pub(super) clock: GameClock,
    /// `None` until this connection has been welcomed.
    pub(super) serials: Option<[u64; 2]>,
    pub(super) seat: Option<SeatId>,
    pub(super) addresses: Vec<Address>,
    pub(super) roster: Option<Rc<Roster>>,
    pub(super) progress: Progress,
    /// A round, and the player's steps in it as the room had them, until its board is laid.
    pub(super) steps_in_room: Option<(u32, Vec<lianlian::room::Step>)>,
    pub(super) board: Option<OwnBoard>,
    pub(super) stage: Stage,
    /// The host's latest choice, until the room has it.
    pub(super) chosen: Option<Setup>,
    /// The theme that the host has chosen, while it is made ready; and whether it is being packed.
    pub(super) coming_theme: Option<(DeckId, bool)>,
    /// The deck as it was when it was last packed.
    pub(super) packed_from: Option<Rc<Deck>>,
    pub(super) transfer: Option<Transfer>,
}

impl Stay {
    pub fn begin(ticket: Ticket, creates: bool, now: Now) -> Self {
        let readings = Readings { game: 0, device: now.wall };
        Self {
            ticket,
            creates,
            is_admitted: false,
            line: Line::new(),
            refusal: None,
            readings,
            clock: GameClock::resumed(readings, now),
            serials: None,
            seat: None,
            addresses: Vec::new(),
            roster: None,
            progress: Progress::default(),
            steps_in_room: None,
            board: None,
            stage: Stage::Aside { is_over: false },
            chosen: None,
            coming_theme: None,
            packed_from: None,
            transfer: None,
        }
    }

    /// The room that this tab has a seat in.
    pub fn remembered(cx: &Context) -> Option<Code> {
        protocol::read::<Memo>(cx.tab.room()?).ok().map(|memo| memo.ticket.code)
    }

    pub fn resume(code: Code, cx: &Context) -> Option<Self> {
        let Memo { ticket, clock, race } = protocol::read(cx.tab.room()?).ok()?;
        (ticket.code == code).then(|| Self {
            is_admitted: true,
            readings: clock,
            clock: GameClock::resumed(clock, cx.now),
            board: race.and_then(OwnBoard::lay),
            ..Self::begin(ticket, false, cx.now)
        })
    }

    pub fn is_admitted(&self) -> bool {
        self.is_admitted
    }

    pub fn is_between_rounds(&self) -> bool {
        self.board.as_ref().is_none_or(|board| board.record.is_over)
    }

    /// Gives up the seat. If the room cannot hear of it, the player only seems to be away.
    pub fn leave(&self, cx: &mut Context) {
        if self.line.send(&Request::Leave, cx) {
            self.ticket.forget(&mut cx.store);
        }
    }

    pub fn hang_up(mut self, cx: &mut Context) {
        self.line.stop(cx);
    }

    pub fn call_again(&mut self, cx: &mut Context) {
        if self.refusal.take().is_some() {
            self.line.drop_for_now(cx);
        }
        self.line.hurry();
    }

    pub fn reached(&mut self, call: u64, cx: &mut Context) {
        self.line.reached(call, self.ticket.code, &self.hello(), cx);
    }

    /// The page has been out of sight, and perhaps asleep.
    pub fn come_back(&mut self, hidden_at: Now, cx: &mut Context) {
        self.clock.catch_up(hidden_at, cx.now);
        if self.line.is_up() && cx.now.wall.saturating_sub(hidden_at.wall) > lianlian::room::limits::BEAT {
            self.line.drop_for_now(cx);
        }
        self.line.hurry();
    }

    /// What the player asks for is not kept for later, when it might surprise them.
    pub fn ask(&self, request: &Request, cx: &mut Context) {
        if !self.line.send(request, cx) {
            cx.out.notify(Notice::RoomOutOfReach);
        }
    }

    pub fn pick(&mut self, cell: Cell, cx: &mut Context) {
        let time = self.time_played(cx);
        if let Some(board) = self.board.as_mut().filter(|_| self.stage == Stage::Playing) {
            board.pick(cell, time, cx).iter().for_each(|request| _ = self.line.send(request, cx));
        }
    }

    pub fn unpacked(&mut self, id: u32, deck: Loaded) {
        if let Some(transfer) = self.transfer.as_mut().filter(|transfer| transfer.label.id == id) {
            transfer.deck = Some(deck);
        }
    }

    pub fn recalled(&mut self, id: u32, text: Option<String>) {
        if let Some(transfer) = self.transfer.as_mut().filter(|transfer| transfer.label.id == id) {
            transfer.is_recalling = false;
            if let Some(text) = text.filter(|text| text.len() == transfer.label.bytes) {
                transfer.text = text;
            }
        }
    }

    /// Brings the stay up to date, after any message.
    pub fn settle(&mut self, cx: &mut Context) {
        if self.line.call_if_due(self.ticket.code, &self.hello(), cx) {
            self.serials = None;
        }
        self.move_deck(cx);
        self.apply_deck(cx);
        let time = self.time_played(cx);
        if let Some(board) = &mut self.board {
            board.wake(time, cx);
            let news = self.roster.as_ref().and_then(|roster| roster.round.as_ref());
            result::update(board, news, time, cx);
        }
        self.move_stage(cx);
        if self.is_admitted {
            let race =
                self.board.as_ref().filter(|board| !board.is_table()).map(|board| board.record.clone());
            cx.tab.set_room(Some(protocol::write(&Memo {
                ticket: self.ticket.clone(),
                clock: self.readings,
                race,
            })));
        }
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        let board = self.board.as_ref().filter(|board| !board.record.is_over);
        let second = board.map(|board| {
            (board.record.deal.starts_at % 1000 + 1999 - self.clock.read(cx.now) % 1000) % 1000 + 1
        });
        let table = board
            .filter(|board| board.card_set.is_some())
            .and_then(|board| board.next_wake(self.time_played(cx)));
        let lingering = if let Stage::Lingering(until) = self.stage { Some(until) } else { None };
        let steady = [self.line.due(), lingering].map(|at| at.map(|at| at.saturating_sub(cx.now.steady)));
        [second, table].into_iter().chain(steady).flatten().min()
    }

    pub(super) fn time_played(&self, cx: &Context) -> Millis {
        self.board
            .as_ref()
            .map_or(0, |board| self.clock.read(cx.now).saturating_sub(board.record.deal.starts_at))
    }

    pub(super) fn is_host(&self) -> bool {
        self.roster.as_ref().is_some_and(|roster| Some(roster.host) == self.seat)
    }

    pub(super) fn setup(&self) -> Option<&Setup> {
        self.chosen.as_ref().or(self.roster.as_ref().map(|roster| &roster.setup))
    }

    /// `None` while it is on its way.
    pub(super) fn deck_of(&self, setup: &Setup, cx: &Context) -> Option<Loaded> {
        match setup.deck {
            Some(label) => self.transfer.as_ref().filter(|transfer| transfer.label == label)?.deck.clone(),
            None => cx.library.loaded(&theme_of(setup)).cloned(),
        }
    }

    fn hello(&self) -> Hello {
        let Ticket { name, secret, .. } = self.ticket.clone();
        Hello { version: protocol::VERSION, name, secret, creates: self.creates && !self.is_admitted }
    }

    fn move_deck(&mut self, cx: &mut Context) {
        let of_board = self.board.as_ref().map(|board| &board.record.deal.setup);
        let Some(setup) = self.setup().or(of_board) else { return };
        let Some(label) = setup.deck else { return cx.need_deck(&theme_of(setup)) };
        self.transfer.take_if(|transfer| transfer.label != label);
        let is_new = self.transfer.is_none();
        let transfer = self.transfer.get_or_insert_with(|| Transfer::awaiting(label));
        match &self.roster {
            Some(roster) if roster.setup.deck == Some(label) => {
                if let Some(request) = transfer.request(roster.is_deck_whole) {
                    transfer.is_under_way = self.line.send(&request, cx);
                }
            }
            None if is_new => {
                transfer.is_recalling = true;
                cx.out.push_effect(Effect::RecallRoomDeck(label.id));
            }
            _ => {}
        }
        if transfer.is_whole() && !transfer.is_unpacking {
            transfer.is_unpacking = true;
            cx.out.push_effect(Effect::UnpackDeck { id: label.id, text: transfer.text.clone() });
            cx.out.push_effect(Effect::KeepRoomDeck { id: label.id, text: transfer.text.clone() });
        }
    }

    /// Numbers stand in for a deck that did not load, or that can no longer come.
    fn apply_deck(&mut self, cx: &mut Context) {
        let Some(setup) = self
            .board
            .as_ref()
            .filter(|board| board.card_set.is_none())
            .map(|board| &board.record.deal.setup)
        else {
            return;
        };
        let theme = theme_of(setup);
        cx.need_deck(&theme);
        let is_cut_off = setup.deck.is_some()
            && self.line.has_failed()
            && self.transfer.as_ref().is_none_or(|transfer| !transfer.is_whole() && !transfer.is_recalling);
        let Some(deck) = self.deck_of(setup, cx).map(Result::ok).or(is_cut_off.then_some(None)) else {
            return;
        };
        if deck.is_none() {
            cx.out.notify(Notice::DeckNotLoaded);
        }
        self.board
            .iter_mut()
            .for_each(|board| board.apply_deck(theme.clone(), deck.clone().unwrap_or_default()));
    }

    fn move_stage(&mut self, cx: &mut Context) {
        let Some(board) = &self.board else { return self.stage = Stage::Aside { is_over: false } };
        let wait = board.record.deal.starts_at.saturating_sub(self.clock.read(cx.now));
        let stage = match self.stage {
            _ if board.is_in_play() && (wait > 0 || board.card_set.is_none()) => {
                Stage::Countdown(wait.div_ceil(1000))
            }
            _ if board.is_in_play() => Stage::Playing,
            Stage::Playing => Stage::Lingering(cx.now.steady + LINGER),
            Stage::Lingering(until) if cx.now.steady < until => self.stage,
            _ => Stage::Aside { is_over: board.record.is_over },
        };
        if std::mem::replace(&mut self.stage, stage) == stage {
            return;
        }
        match stage {
            Stage::Countdown(_) => cx.out.sound(Sound::Pick),
            Stage::Playing => {
                cx.out.sound(Sound::Start);
                cx.out.focus(Focus::Board);
            }
            Stage::Lingering(_) => {
                cx.out.sound(if board.is_cleared_in_time() { Sound::Win } else { Sound::Lose })
            }
            Stage::Aside { .. } => {
                cx.out.drop_remark();
                cx.out.focus(Focus::Heading);
            }
        }
    }
}

/// Another device cannot name this one's own decks.
pub(super) fn theme_of(setup: &Setup) -> DeckId {
    let is_everywhere = |id: &DeckId| !matches!(id, DeckId::Own(_) | DeckId::Linked(_));
    DeckId::parse(&setup.theme)
        .filter(|id| setup.deck.is_none() && is_everywhere(id))
        .unwrap_or(DeckId::Numbers)
}
