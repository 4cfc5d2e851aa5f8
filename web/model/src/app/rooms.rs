//! Going into a room and out of it.

use lianlian::room::protocol::Refusal;
use lianlian::room::{Code, player_name};

use super::state::{Model, Trouble};
use crate::games::link::rules::LinkRules;
use crate::games::recipe::{Recipe, Rules};
use crate::message::{Dialog, RoomMessage};
use crate::navigation::route::Route;
use crate::platform::effect::{Effect, Focus};
use crate::room::{RoomView, Stay, Ticket};
use crate::settings::Preference;

/// The form that opens a room, or joins one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Door {
    pub code: Option<Code>,
    pub name: String,
    pub is_waiting: bool,
    pub trouble: Option<Trouble>,
    /// A numbered game, to race where there is no server.
    pub race: Route,
}

impl Model {
    /// `None` outside a room.
    pub fn room(&self) -> Option<RoomView> {
        self.stay.as_ref().filter(|stay| stay.is_admitted()).map(|stay| stay.view(&self.cx))
    }

    pub fn has_room_board(&self) -> bool {
        self.stay.as_ref().is_some_and(Stay::has_board_on_screen)
    }

    pub fn door(&self) -> Door {
        let code = if let Route::Room(code) = self.route { Some(code) } else { None };
        let earlier = code.and_then(|code| Ticket::stored_for(code, self.store()).next());
        Door {
            code,
            name: earlier.map_or_else(|| self.store().preferences().own_name.clone(), |ticket| ticket.name),
            is_waiting: self.stay.is_some(),
            trouble: if self.has_rooms { self.room_trouble } else { Some(Trouble::NoServer) },
            race: Recipe { rules: Rules::Link(LinkRules::Classic), number: self.race_number }.route(None),
        }
    }

    /// The room in which this tab still has a seat.
    pub fn last_room(&self) -> Option<Code> {
        Stay::remembered(&self.cx)
    }

    pub(super) fn in_room(&mut self, message: RoomMessage) {
        let (Some(stay), cx) = (&mut self.stay, &mut self.cx) else {
            if let RoomMessage::Enter(name) = message {
                self.knock(&name);
            }
            return;
        };
        match message {
            RoomMessage::Enter(_) => {}
            RoomMessage::Heard(call, text) => match stay.hear(call, &text, cx) {
                Ok(()) => {}
                Err(Refusal::CodeTaken) => {
                    let name = stay.ticket.name.clone();
                    self.knock(&name);
                }
                Err(refusal) => self.turn_away(Trouble::Refused(refusal)),
            },
            RoomMessage::Closed(call) => {
                if stay.is_lost_for_good(Some(call), cx) {
                    self.turn_away(Trouble::Unreachable);
                }
            }
            RoomMessage::Reached(call) => stay.reached(call, cx),
            RoomMessage::CallAgain => stay.call_again(cx),
            RoomMessage::Choose(choice) => stay.choose(choice, cx),
            RoomMessage::Packed(id, text) => stay.packed(&id, text, cx),
            RoomMessage::Unpacked(id, deck) => stay.unpacked(id, deck),
            RoomMessage::Recalled(id, text) => stay.recalled(id, text),
            RoomMessage::Start => stay.start(cx),
            RoomMessage::EndRound => {
                stay.end_round(cx);
                self.dialog = None;
            }
            RoomMessage::Ask(request) => {
                stay.ask(&request, cx);
                self.dialog = None;
            }
            RoomMessage::Leave => {
                stay.leave(cx);
                cx.tab.set_room(None);
                cx.out.push_effect(Effect::DropRoomDeck);
                self.go(Route::Friends);
            }
        }
    }

    /// Keeps the stay and the address together.
    pub(super) fn follow_room(&mut self) {
        if let (Route::Room(code), None, true) = (&self.route, &self.stay, self.has_rooms) {
            self.stay = Stay::resume(*code, &self.cx);
        }
        let (Some(stay), cx) = (&mut self.stay, &mut self.cx) else { return };
        if stay.is_lost_for_good(None, cx) {
            return self.turn_away(Trouble::Unreachable);
        }
        if stay.is_admitted() && self.route == Route::NewRoom {
            self.route = Route::Room(stay.ticket.code);
            cx.out.push_effect(Effect::Readdress(self.route.clone()));
            cx.out.focus(Focus::Heading);
        }
        let had_board = stay.has_board_on_screen();
        stay.ready_theme(cx);
        stay.settle(cx);
        if had_board != stay.has_board_on_screen()
            || matches!(self.dialog, Some(Dialog::EndRound)) && stay.is_between_rounds()
        {
            self.dialog = None;
        }
    }

    /// The seat is kept, for a player who comes back.
    pub(super) fn step_out_of_room(&mut self) {
        self.stay.take().into_iter().for_each(|stay| stay.hang_up(&mut self.cx));
        self.room_trouble = None;
    }

    /// The same name on the same device is the same player, whose tab was closed.
    fn knock(&mut self, name: &str) {
        let (name, creates) = (player_name(name), self.route == Route::NewRoom);
        let code = match self.route {
            _ if name.is_empty() => return self.room_trouble = Some(Trouble::Refused(Refusal::BadName)),
            Route::NewRoom => Code::random(self.cx.rng.next_u64()),
            Route::Room(code) => code,
            _ => return,
        };
        let earlier = Ticket::stored_for(code, self.store())
            .find(|ticket| ticket.name.to_lowercase() == name.to_lowercase());
        let ticket =
            earlier.unwrap_or_else(|| Ticket { code, name, secret: self.cx.rng.id() + &self.cx.rng.id() });
        self.cx.store.note(&Preference::OwnName(ticket.name.clone()));
        ticket.keep(&mut self.cx.store);
        (self.stay, self.room_trouble) = (Some(Stay::begin(ticket, creates, self.cx.now)), None);
    }

    fn turn_away(&mut self, trouble: Trouble) {
        if self.stay.as_ref().is_some_and(Stay::is_admitted) {
            self.cx.tab.set_room(None);
            self.cx.out.push_effect(Effect::DropRoomDeck);
        }
        self.step_out_of_room();
        self.room_trouble = Some(trouble);
    }
}
