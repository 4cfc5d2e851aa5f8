//! Who is in a room.

use std::collections::VecDeque;

use super::code::Code;
use super::limits;
use super::name::{given_names, is_same_name, player_name};
use super::protocol::{Player, Refusal, SeatId};
use crate::Millis;
use crate::deck::tidy;

const REMEMBERED_SECRETS: usize = 200;

/// One connection's right to a seat. A later connection with the seat's secret ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub seat: SeatId,
    visit: u32,
}

impl Pass {
    pub(super) fn new(seat: SeatId, visit: u32) -> Self {
        Self { seat, visit }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seat {
    pub player: Player,
    secret: String,
    visit: u32,
    /// That of the device that has it now.
    first_visit: u32,
    /// The code that gives it to another device, and when that stops working.
    offer: Option<(Code, Millis)>,
    pub away_since: Option<Millis>,
    /// So that those who have waited get the next table.
    pub last_round: u32,
}

impl Seat {
    /// When they count as gone, if they are away.
    pub fn gone_at(&self) -> Option<Millis> {
        self.away_since.map(|since| since + limits::GRACE)
    }

    pub fn is_gone(&self, now: Millis) -> bool {
        self.gone_at().is_some_and(|at| now >= at)
    }

    fn come_back(&mut self) -> Pass {
        self.visit = self.visit.wrapping_add(1);
        self.away_since = None;
        self.player.is_here = true;
        Pass { seat: self.player.seat, visit: self.visit }
    }
}

/// What one round adds to a player's tally.
pub(super) struct Earning {
    pub seat: SeatId,
    pub points: u32,
    pub wins: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Seats {
    /// In the order in which they came.
    pub all: Vec<Seat>,
    given: u32,
    /// The secrets that have lost their seats, and why.
    shut_out: VecDeque<(String, Refusal)>,
    /// What names are given out from. With none, players type their own.
    name_words: Vec<String>,
    /// Since the host last gave one out.
    wrong_seat_codes: u32,
}

impl Seats {
    pub fn get(&self, id: SeatId) -> Option<&Seat> {
        self.all.iter().find(|seat| seat.player.seat == id)
    }

    pub fn get_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.all.iter_mut().find(|seat| seat.player.seat == id)
    }

    pub fn check(&self, pass: Pass) -> Result<(), Refusal> {
        let seat = self.get(pass.seat).ok_or(Refusal::Removed)?;
        match pass.visit {
            visit if visit == seat.visit => Ok(()),
            visit if visit < seat.first_visit => Err(Refusal::SeatGiven),
            _ => Err(Refusal::Elsewhere),
        }
    }

    /// `None` for a secret that has never had a seat.
    pub fn take_back(&mut self, secret: &str) -> Option<Result<Pass, Refusal>> {
        if let Some(&(_, why)) = self.shut_out.iter().find(|(known, _)| is_same_secret(known, secret)) {
            return Some(Err(why));
        }
        Some(Ok(self.all.iter_mut().find(|seat| is_same_secret(&seat.secret, secret))?.come_back()))
    }

    /// In a full room, someone who has gone and is not needed makes way.
    pub fn add(&mut self, name: &str, secret: &str, may_go: impl Fn(&Seat) -> bool) -> Result<Pass, Refusal> {
        let seat = SeatId(self.given);
        let name = self.next_given_name().map_or_else(|| self.checked_name(name, seat), Ok)?;
        if self.all.len() > limits::GUESTS {
            self.all.remove(self.all.iter().position(may_go).ok_or(Refusal::Full)?);
        }
        self.given += 1;
        self.all.push(Seat {
            player: Player {
                seat,
                name,
                is_here: true,
                watches: false,
                points: 0,
                wins: 0,
                team: None,
                handovers: 0,
            },
            secret: secret.into(),
            visit: 0,
            first_visit: 0,
            offer: None,
            away_since: None,
            last_round: 0,
        });
        Ok(Pass { seat, visit: 0 })
    }

    /// Gives the name as others will see it.
    pub fn rename(&mut self, id: SeatId, name: &str) -> Result<String, Refusal> {
        let name = self.checked_name(name, id)?;
        self.get_mut(id).ok_or(Refusal::Illegal)?.player.name = name.clone();
        Ok(name)
    }

    pub fn gives_names(&self) -> bool {
        !self.name_words.is_empty()
    }

    /// When this begins, all but the host lose the names that they typed.
    pub fn give_names(&mut self, words: &[String], host: SeatId) -> Result<(), Refusal> {
        let words: Vec<String> = words.iter().map(|word| player_name(word)).collect();
        if words.len() > limits::GIVEN_NAMES || words.iter().any(String::is_empty) {
            return Err(Refusal::Illegal);
        }
        let begins = !self.gives_names();
        self.name_words = words;
        for place in 0..self.all.len() {
            if begins
                && self.all[place].player.seat != host
                && let Some(name) = self.next_given_name()
            {
                self.all[place].player.name = name;
            }
        }
        Ok(())
    }

    pub fn offer(&mut self, id: SeatId, code: Code, now: Millis) -> Result<(), Refusal> {
        self.get_mut(id).ok_or(Refusal::Illegal)?.offer = Some((code, now + limits::SEAT_CODE_LIFE));
        self.wrong_seat_codes = 0;
        Ok(())
    }

    /// Gives a seat that is on offer to this secret, and shuts out the one that had it.
    pub fn hand_over(&mut self, code: Code, secret: &str, now: Millis) -> Result<Pass, Refusal> {
        let is_offered =
            |seat: &&mut Seat| seat.offer.is_some_and(|(offer, until)| offer == code && now < until);
        let Some(seat) = self.all.iter_mut().find(is_offered) else {
            self.count_wrong_seat_code();
            return Err(Refusal::WrongSeatCode);
        };
        let pass = seat.come_back();
        let earlier = std::mem::replace(&mut seat.secret, secret.into());
        seat.first_visit = seat.visit;
        seat.offer = None;
        seat.player.handovers += 1;
        self.shut_out(earlier, Refusal::SeatGiven);
        Ok(pass)
    }

    pub fn free(&mut self, id: SeatId) -> Option<Seat> {
        Some(self.all.remove(self.all.iter().position(|seat| seat.player.seat == id)?))
    }

    /// For good: its secret gets no other seat.
    pub fn remove(&mut self, id: SeatId) {
        if let Some(seat) = self.free(id) {
            self.shut_out(seat.secret, Refusal::Removed);
        }
    }

    pub fn credit(&mut self, earnings: &[Earning]) {
        for earning in earnings {
            if let Some(Seat { player, .. }) = self.get_mut(earning.seat) {
                player.points += earning.points;
                player.wins += earning.wins;
            }
        }
    }

    /// Takes back what was credited.
    pub fn debit(&mut self, earnings: &[Earning]) {
        for earning in earnings {
            if let Some(Seat { player, .. }) = self.get_mut(earning.seat) {
                player.points -= earning.points;
                player.wins -= earning.wins;
            }
        }
    }

    /// Whoever has been in the room longest, and is here if anyone is.
    pub fn eldest(&self) -> Option<SeatId> {
        self.all.iter().min_by_key(|seat| !seat.player.is_here).map(|seat| seat.player.seat)
    }

    fn checked_name(&self, typed: &str, id: SeatId) -> Result<String, Refusal> {
        let name = player_name(typed);
        if name.is_empty() || tidy(typed).chars().count() > limits::NAME {
            return Err(Refusal::BadName);
        }
        let is_taken = |seat: &Seat| seat.player.seat != id && is_same_name(&seat.player.name, &name);
        if self.all.iter().any(is_taken) { Err(Refusal::NameTaken) } else { Ok(name) }
    }

    /// `None` if players type their own.
    fn next_given_name(&self) -> Option<String> {
        let is_free = |name: &String| self.all.iter().all(|seat| !is_same_name(&seat.player.name, name));
        given_names(&self.name_words).find(is_free)
    }

    fn count_wrong_seat_code(&mut self) {
        self.wrong_seat_codes = self.wrong_seat_codes.saturating_add(1);
        if self.wrong_seat_codes >= limits::WRONG_SEAT_CODES {
            for seat in &mut self.all {
                seat.offer = None;
            }
        }
    }

    fn shut_out(&mut self, secret: String, why: Refusal) {
        self.shut_out.push_back((secret, why));
        if self.shut_out.len() > REMEMBERED_SECRETS {
            self.shut_out.pop_front();
        }
    }
}

/// It takes as long however many of the letters agree.
pub(super) fn is_same_secret(a: &str, b: &str) -> bool {
    constant_time_eq::constant_time_eq(a.as_bytes(), b.as_bytes())
}
