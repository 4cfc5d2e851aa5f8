//! Who is in a room.

use std::collections::VecDeque;

use super::limits;
use super::name::{is_same_name, player_name};
use super::protocol::{Player, Refusal, SeatId};
use crate::Millis;
use crate::deck::tidy;

const REMEMBERED_REMOVALS: usize = 200;

/// One connection's right to a seat. A later connection with the seat's secret ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub seat: SeatId,
    visit: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seat {
    pub player: Player,
    secret: String,
    visit: u32,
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
    removed: VecDeque<String>,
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
        if seat.visit == pass.visit { Ok(()) } else { Err(Refusal::Elsewhere) }
    }

    /// `None` for a secret that has never had a seat.
    pub fn take_back(&mut self, secret: &str) -> Option<Result<Pass, Refusal>> {
        if self.removed.iter().any(|removed| is_same(removed, secret)) {
            return Some(Err(Refusal::Removed));
        }
        let seat = self.all.iter_mut().find(|seat| is_same(&seat.secret, secret))?;
        seat.visit = seat.visit.wrapping_add(1);
        seat.away_since = None;
        seat.player.is_here = true;
        Some(Ok(Pass { seat: seat.player.seat, visit: seat.visit }))
    }

    /// In a full room, someone who has gone and is not needed makes way.
    pub fn add(&mut self, name: &str, secret: &str, may_go: impl Fn(&Seat) -> bool) -> Result<Pass, Refusal> {
        let is_too_long = tidy(name).chars().count() > limits::NAME;
        let name = player_name(name);
        if name.is_empty() || is_too_long {
            return Err(Refusal::BadName);
        }
        if self.all.iter().any(|seat| is_same_name(&seat.player.name, &name)) {
            return Err(Refusal::NameTaken);
        }
        if self.all.len() > limits::GUESTS {
            self.all.remove(self.all.iter().position(may_go).ok_or(Refusal::Full)?);
        }
        let seat = SeatId(self.given);
        self.given += 1;
        let player = Player { seat, name, is_here: true, watches: false, points: 0, wins: 0 };
        self.all.push(Seat { player, secret: secret.into(), visit: 0, away_since: None, last_round: 0 });
        Ok(Pass { seat, visit: 0 })
    }

    pub fn free(&mut self, id: SeatId) -> Option<Seat> {
        Some(self.all.remove(self.all.iter().position(|seat| seat.player.seat == id)?))
    }

    /// For good: its secret gets no other seat.
    pub fn remove(&mut self, id: SeatId) {
        let freed = self.free(id);
        self.removed.extend(freed.map(|seat| seat.secret));
        if self.removed.len() > REMEMBERED_REMOVALS {
            self.removed.pop_front();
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
}

/// It takes as long however many of the letters agree.
fn is_same(a: &str, b: &str) -> bool {
    constant_time_eq::constant_time_eq(a.as_bytes(), b.as_bytes())
}
