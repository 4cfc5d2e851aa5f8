//! What the page makes of the room's messages. Any may come twice, late, or not at all.

use std::rc::Rc;

use lianlian::Millis;
use lianlian::room::protocol::{self, Progress, Refusal, Reply, Request, Roster, Welcome};
use lianlian_formats::save::Readings;

use super::board::{OwnBoard, Record};
use super::result;
use super::stay::Stay;
use super::transfer::Transfer;
use crate::common::time::GameClock;
use crate::platform::context::Context;
use crate::platform::notice::Notice;

impl Stay {
    /// An error means that the player has no seat, and is back at the door.
    pub fn hear(&mut self, call: u64, text: &str, cx: &mut Context) -> Result<(), Refusal> {
        if !self.line.is_on(call) {
            return Ok(());
        }
        let reply = protocol::read(text).unwrap_or(Reply::Refused(Refusal::OtherVersion));
        if let Reply::Refused(refusal) = reply {
            return self.refused(refusal, cx);
        }
        self.line.note_life(cx);
        match (reply, self.serials) {
            (Reply::Welcome(welcome), _) => self.welcomed(welcome, cx),
            (Reply::Beat { now, serials }, Some(known)) => {
                self.learn_time(now, cx);
                if serials[0] > known[0] || serials[1] > known[1] {
                    self.line.send(&Request::Repeat, cx);
                }
                self.chosen = None;
                self.say_again(cx);
            }
            (Reply::Beat { .. }, None) => _ = self.line.send(&Request::Repeat, cx),
            (Reply::Roster(roster), Some([known, progress])) if roster.serial > known => {
                self.serials = Some([roster.serial, progress]);
                self.take_roster(*roster, cx);
            }
            (Reply::Progress(progress), Some([roster, known])) if progress.serial > known => {
                (self.serials, self.progress) = (Some([roster, progress.serial]), progress);
                self.follow_room();
            }
            (Reply::Piece { deck, piece, text }, _) => {
                self.transfer_of(deck).for_each(|transfer| transfer.take(piece, &text))
            }
            (Reply::Wanted { deck, piece }, _) => self
                .transfer_of(deck)
                .filter(|transfer| transfer.is_whole())
                .for_each(|transfer| transfer.go_on_to(piece)),
            // The rest are moves that the end of a round overtook, and buttons that were pressed twice.
            (
                Reply::Declined(
                    why @ (Refusal::DeckTooLarge | Refusal::NoSpaceForDeck | Refusal::TooFewPlayers),
                ),
                _,
            ) => {
                self.chosen = None;
                cx.out.notify(Notice::Declined(why));
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether the last try has ended, by this call or by silence, before the player ever had a seat.
    pub fn is_lost_for_good(&mut self, closed: Option<u64>, cx: &mut Context) -> bool {
        let is_lost = closed.is_some_and(|call| self.line.is_on(call)) || self.line.is_silent(cx);
        if is_lost {
            self.line.drop_for_now(cx);
        }
        is_lost && !self.is_admitted && self.line.has_failed()
    }

    fn refused(&mut self, refusal: Refusal, cx: &mut Context) -> Result<(), Refusal> {
        use Refusal::{
            BadName, Busy, CodeTaken, Elsewhere, Full, Locked, NameTaken, NoRoom, OtherVersion, Removed,
            TooFast,
        };
        match refusal {
            Busy | TooFast if self.is_admitted => self.line.drop_for_now(cx),
            NoRoom | Elsewhere | OtherVersion if self.is_admitted => {
                self.line.stop(cx);
                self.refusal = Some(refusal);
                // Only a racer can go on without the room, and only if it is the room that has gone.
                self.board.take_if(|board| board.is_table() || refusal == Elsewhere);
            }
            // There is no such seat. Mistyped codes must not crowd out the tickets that work.
            NoRoom | CodeTaken | BadName | NameTaken | Locked | Full => {
                self.ticket.forget(&mut cx.store);
                return Err(refusal);
            }
            Removed => {
                let time = self.time_played(cx);
                if let Some(board) = &mut self.board {
                    result::forfeit(board, time, cx);
                }
                return Err(refusal);
            }
            _ => return Err(refusal),
        }
        Ok(())
    }

    fn welcomed(&mut self, Welcome { seat, now, round, steps, addresses }: Welcome, cx: &mut Context) {
        if self.serials.is_some() {
            return;
        }
        self.set_time(now, cx);
        (self.serials, self.seat, self.addresses) = (Some([0; 2]), Some(seat), addresses);
        self.is_admitted = true;
        (self.steps_in_room, self.progress) = (Some((round, steps)), Progress::default());
    }

    fn take_roster(&mut self, roster: Roster, cx: &mut Context) {
        self.chosen.take_if(|chosen| *chosen == roster.setup);
        self.board.take_if(|board| roster.round.as_ref().is_none_or(|round| round.deal != board.record.deal));
        if let (Some(round), None) = (&roster.round, &self.board) {
            let entrant = round.entrants.iter().position(|entrant| Some(entrant.seat) == self.seat);
            let deal = round.deal.clone();
            self.board = OwnBoard::lay(Record {
                deal,
                entrant,
                steps: Vec::new(),
                confused: Vec::new(),
                time: None,
                is_over: false,
                result: None,
            });
        }
        for (board, round) in self.board.iter_mut().zip(&roster.round) {
            board.record.is_over = round.is_over;
        }
        self.roster = Some(Rc::new(roster));
        let is_first = self.steps_in_room.is_some();
        self.follow_room();
        if is_first {
            self.say_again(cx);
        }
        if std::mem::take(&mut self.creates) {
            self.set_up_new_room(cx);
        }
    }

    fn follow_room(&mut self) {
        let own = self.steps_in_room.take_if(|_| self.serials.is_some_and(|[roster, _]| roster > 0));
        let Some(board) = &mut self.board else { return };
        if let Some((_, steps)) =
            own.filter(|(round, _)| *round == board.record.deal.round && !board.is_table())
        {
            board.follow(&steps);
        }
        if self.progress.round != board.record.deal.round {
            return;
        }
        if board.is_table() {
            board.follow(&self.progress.log);
        } else if let Some(&count) = board.record.entrant.and_then(|entrant| self.progress.steps.get(entrant))
        {
            board.confirm(count);
        }
    }

    /// All that the room may have missed.
    fn say_again(&mut self, cx: &mut Context) {
        let requests =
            self.board.iter().flat_map(|board| [board.confusions(), board.unconfirmed()]).flatten();
        requests.for_each(|request| _ = self.line.send(&request, cx));
        self.transfer.iter_mut().for_each(|transfer| transfer.is_under_way = false);
    }

    /// A message is always a little old, so the latest time that any has told is the truest.
    fn learn_time(&mut self, now: Millis, cx: &Context) {
        if now > self.clock.read(cx.now) {
            self.set_time(now, cx);
        }
    }

    fn set_time(&mut self, now: Millis, cx: &Context) {
        self.readings = Readings { game: now, device: cx.now.wall };
        self.clock = GameClock::resumed(self.readings, cx.now);
    }

    fn transfer_of(&mut self, deck: u32) -> impl Iterator<Item = &mut Transfer> {
        self.transfer.iter_mut().filter(move |transfer| transfer.label.id == deck)
    }
}
