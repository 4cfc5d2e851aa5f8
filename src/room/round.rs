//! One round: the boards as the server has them, and who is placed where.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::limits;
use super::protocol::{Deal, Entrant, Progress, Refusal, RoundNews, SeatId};
use super::rules::{Dealt, Rules};
use super::seats::{Earning, Seats};
use super::steps::{Position, RESHUFFLE_COST, Step};
use crate::Millis;
use crate::link::battle::Battle;

const CONFUSIONS_TOLD: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Round {
    pub deal: Deal,
    pub entrants: Vec<Entrant>,
    pub is_over: bool,
    /// One for each racer, or one for all at a table or in a battle.
    positions: Vec<Position>,
    /// One for each entrant, or the table's one.
    logs: Vec<Vec<Step>>,
    confused: Vec<BTreeSet<u8>>,
}

impl Round {
    pub fn new(deal: Deal, entrants: Vec<Entrant>) -> Option<Self> {
        let rules = deal.setup.rules;
        let positions = match (rules, rules.deal(deal.seed, entrants.len())?) {
            (Rules::Battle { .. }, Dealt::Link(game)) => {
                let strengths = entrants.iter().map(|entrant| entrant.computer).collect();
                vec![Position::Battle(Box::new(Battle::new(game.board(), strengths, deal.seed)?))]
            }
            (Rules::Table { .. }, dealt) => vec![Position::of(dealt, deal.seed)],
            (_, dealt) => vec![Position::of(dealt, deal.seed); entrants.len()],
        };
        let logs = vec![Vec::new(); if rules.is_table() { 1 } else { entrants.len() }];
        let confused = vec![BTreeSet::new(); entrants.len()];
        Some(Self { deal, entrants, is_over: false, positions, logs, confused })
    }

    pub fn index_of(&self, seat: SeatId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.seat == seat)
    }

    /// Which position an entrant plays on, and which of its players they are.
    fn stand(&self, entrant: usize) -> (usize, usize) {
        if self.deal.setup.rules.is_race() { (entrant, 0) } else { (0, entrant) }
    }

    /// Where each has a board of their own.
    pub fn own_steps(&self, seat: SeatId) -> Vec<Step> {
        let entrant = self.index_of(seat).filter(|_| !self.deal.setup.rules.is_table());
        entrant.map(|entrant| self.logs[entrant].clone()).unwrap_or_default()
    }

    /// Takes all the new steps or none, and says whether there were any.
    pub fn play(&mut self, seat: SeatId, from: usize, steps: &[Step], now: Millis) -> Result<bool, Refusal> {
        let entrant = self.index_of(seat).ok_or(Refusal::Illegal)?;
        let (board, player) = self.stand(entrant);
        let is_table = self.deal.setup.rules.is_table();
        let log = &mut self.logs[if is_table { 0 } else { entrant }];
        let known = log.get(from..).ok_or(Refusal::Illegal)?;
        if known.starts_with(steps) {
            return Ok(false);
        }
        let new = steps.strip_prefix(known).ok_or(Refusal::Illegal)?;
        if self.is_over || now < self.deal.starts_at || from + steps.len() > limits::STEPS {
            return Err(Refusal::Illegal);
        }
        let (mut position, at) = (self.positions[board].clone(), now - self.deal.starts_at);
        for &step in new {
            position.play(player, step, at).ok_or(Refusal::Illegal)?;
        }
        if position.is_cleared() && !is_table {
            self.entrants[entrant].time = Some(at + RESHUFFLE_COST * Millis::from(position.reshuffles()));
        }
        self.positions[board] = position;
        log.extend(new);
        Ok(true)
    }

    /// When a computer next acts, if that is within the time limit.
    pub fn next_computer_move(&self) -> Option<Millis> {
        let at = self.deal.starts_at + self.positions[0].battle()?.planned()?.at;
        self.deal.ends_at().is_none_or(|end| at < end).then_some(at)
    }

    /// Says whether any had something to do by now.
    pub fn let_computers_play(&mut self, now: Millis) -> bool {
        let mut has_played = false;
        while self.next_computer_move().is_some_and(|at| at <= now)
            && let Some(battle) = self.positions[0].battle_mut()
            && battle.planned().is_some_and(|event| battle.act(event).is_ok())
        {
            has_played = true;
            if let Some((winner, at)) = battle.winner() {
                self.entrants[winner].time = Some(at);
            }
        }
        has_played
    }

    pub fn confuse(&mut self, seat: SeatId, faces: &[u8]) -> Result<(), Refusal> {
        let entrant = self.index_of(seat).ok_or(Refusal::Illegal)?;
        if faces.iter().any(|&face| !(1..=self.deal.cards.len()).contains(&face.into())) {
            return Err(Refusal::Illegal);
        }
        self.confused[entrant].extend(faces);
        Ok(())
    }

    /// Whose turn it is, at a table that is in play.
    pub fn on_turn(&self) -> Option<SeatId> {
        (self.deal.setup.rules.is_table() && !self.is_over)
            .then(|| self.entrants[self.positions[0].player()].seat)
    }

    pub fn skip(&mut self) {
        self.positions[0].skip();
        self.logs[0].push(Step::Skip);
    }

    /// Whether it has nothing more to wait for. Those who have gone are waited for only until someone has finished.
    pub fn is_played_out(&self, seats: &Seats, now: Millis) -> bool {
        let has_finisher = self.entrants.iter().any(|entrant| entrant.time.is_some());
        let is_done = |(index, entrant): (usize, &Entrant)| {
            self.positions[self.stand(index).0].is_cleared()
                || seats.get(entrant.seat).is_none_or(|seat| has_finisher && seat.is_gone(now))
        };
        self.deal.ends_at().is_some_and(|end| now >= end) || self.entrants.iter().enumerate().all(is_done)
    }

    /// Places the others as if this seat had never played.
    pub fn remove(&mut self, seat: SeatId, now: Millis) {
        let Some(index) = self.index_of(seat) else { return };
        self.entrants[index] = Entrant { is_removed: true, ..Entrant::new(seat, String::new()) };
        if let Some(battle) = self.positions[0].battle_mut() {
            battle.withdraw(index);
        }
        self.confused[index].clear();
        for entrant in &mut self.entrants {
            entrant.place = None;
        }
        self.place(now);
    }

    /// What each entrant adds to the room's tally. Nothing until the round is over.
    pub fn earnings(&self) -> Vec<Earning> {
        let placed = self.entrants.iter().filter(|entrant| self.is_over && entrant.place.is_some());
        let earning = |entrant: &Entrant| {
            let beaten = self.entrants.iter().filter(|other| other.place > entrant.place).count() as u32;
            Earning {
                seat: entrant.seat,
                points: beaten,
                wins: u32::from(entrant.place == Some(1) && beaten > 0),
            }
        };
        placed.map(earning).collect()
    }

    /// When the next finisher will have served their reshuffles, and can no longer be overtaken.
    pub fn next_placing(&self) -> Option<Millis> {
        let waiting = self.entrants.iter().filter(|entrant| entrant.place.is_none());
        waiting.filter_map(|entrant| entrant.time).min().map(|time| self.deal.starts_at + time)
    }

    /// Gives out the places that are decided, and says whether any was new.
    pub fn place(&mut self, now: Millis) -> bool {
        if !self.is_over && self.next_placing().is_none_or(|due| now < due) {
            return false;
        }
        let pairs = self.pairs();
        let ranks = self.ranks();
        let count = ranks.iter().flatten().count();
        for (index, entrant) in self.entrants.iter_mut().enumerate() {
            let is_decided =
                self.is_over || entrant.time.is_some_and(|time| self.deal.starts_at + time <= now);
            let Some(rank) = ranks[index].filter(|_| is_decided) else { continue };
            entrant.place = if pairs[index] > 0 {
                Some(1 + ranks.iter().flatten().filter(|&&other| other < rank).count())
            } else {
                // Last of one would be first.
                (count > 1).then_some(count)
            };
        }
        true
    }

    /// Lower is better: by finishing time, then by pairs. `None` for an entrant who was removed.
    fn ranks(&self) -> Vec<Option<(Millis, Reverse<usize>)>> {
        let rank = |(entrant, pairs): (&Entrant, _)| {
            (!entrant.is_removed).then_some((entrant.time.unwrap_or(Millis::MAX), Reverse(pairs)))
        };
        self.entrants.iter().zip(self.pairs()).map(rank).collect()
    }

    fn pairs(&self) -> Vec<usize> {
        let stands = (0..self.entrants.len()).map(|entrant| self.stand(entrant));
        stands.map(|(board, player)| self.positions[board].pairs_of(player)).collect()
    }

    pub fn progress(&self, serial: u64) -> Progress {
        let (steps, log) = if self.deal.setup.rules.is_table() {
            (Vec::new(), self.logs[0].clone())
        } else {
            (self.logs.iter().map(Vec::len).collect(), Vec::new())
        };
        let battle = self.positions[0].battle().map(|battle| battle.standings().clone());
        Progress { serial, round: self.deal.round, pairs: self.pairs(), steps, log, battle }
    }

    pub fn news(&self) -> RoundNews {
        let mut counts = BTreeMap::new();
        for &face in self.confused.iter().flatten().filter(|_| self.is_over) {
            *counts.entry(face).or_insert(0) += 1;
        }
        let mut confused: Vec<(u8, usize)> = counts.into_iter().collect();
        confused.sort_by_key(|&(_, players)| Reverse(players));
        confused.truncate(CONFUSIONS_TOLD);
        RoundNews {
            deal: self.deal.clone(),
            is_over: self.is_over,
            entrants: self.entrants.clone(),
            confused,
        }
    }
}
