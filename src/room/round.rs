//! One round: the boards as the server has them, and who is placed where.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::clock::RoundClock;
use super::limits;
use super::protocol::{Deal, Entrant, PlayerReport, Progress, Refusal, RoundNews, RoundReport, SeatId};
use super::rules::{Dealt, Rules};
use super::seats::{Earning, Seats};
use super::steps::{Position, RESHUFFLE_COST, Step};
use super::tally::Tally;
use crate::Millis;
use crate::link::battle::Battle;
use crate::matching::Drill;

const CONFUSIONS_TOLD: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Round {
    pub deal: Deal,
    pub clock: RoundClock,
    pub entrants: Vec<Entrant>,
    pub is_over: bool,
    /// One for each racer, or one for all at a table or in a battle.
    positions: Vec<Position>,
    /// One for each entrant, or the table's one.
    logs: Vec<Vec<Step>>,
    confused: Vec<BTreeSet<u8>>,
    /// Clearing the room for the next class must not empty the last one's report.
    removed_afterwards: Vec<PlayerReport>,
}

impl Round {
    /// Its countdown begins now.
    pub fn new(deal: Deal, entrants: Vec<Entrant>, now: Millis) -> Option<Self> {
        let positions = first_positions(&deal, &entrants)?;
        let logs = vec![Vec::new(); if deal.setup.rules.is_table() { 1 } else { entrants.len() }];
        let confused = vec![BTreeSet::new(); entrants.len()];
        let clock = RoundClock::new(now + limits::COUNTDOWN, deal.setup.seconds);
        Some(Self {
            deal,
            clock,
            entrants,
            is_over: false,
            positions,
            logs,
            confused,
            removed_afterwards: Vec::new(),
        })
    }

    /// Takes in new names and teams and, in a class game, anyone who has come late. Says whether anyone had.
    pub fn follow_seats(&mut self, seats: &Seats) -> bool {
        let rules = self.deal.setup.rules;
        let before = self.entrants.len();
        for player in seats.all.iter().map(|seat| &seat.player).filter(|player| !player.watches) {
            let current = Entrant::of(player, rules);
            if let Some(index) = self.index_of(player.seat) {
                self.entrants[index].name = current.name;
                self.entrants[index].team = current.team;
            } else if player.is_here
                && self.entrants.len() < rules.most_players()
                && let Some(drill) = self.deal.drill(self.entrants.len())
            {
                self.entrants.push(current);
                self.positions.push(Position::Drill(Box::new(drill)));
                self.logs.push(Vec::new());
                self.confused.push(BTreeSet::new());
            }
        }
        self.entrants.len() > before
    }

    pub fn rename(&mut self, seat: SeatId, name: String) {
        if let Some(index) = self.index_of(seat) {
            self.entrants[index].name = name;
        }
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

    /// Takes all the new steps or none, and says whether there were any. A pause stops none, since they may have been
    /// on their way.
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
        if self.is_over || self.clock.starts_in(now) > 0 || from + steps.len() > limits::STEPS {
            return Err(Refusal::Illegal);
        }
        let (mut position, at) = (self.positions[board].clone(), self.clock.played(now));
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
        let at = self.positions[0].battle()?.planned()?.at;
        self.clock.reaches(at).filter(|_| self.clock.limit().is_none_or(|limit| at < limit))
    }

    /// `None` while nothing is counting down to it.
    pub fn ends_at(&self) -> Option<Millis> {
        let last_moves = if self.deal.setup.rules.is_class() { limits::LAST_MOVES } else { 0 };
        self.clock.reaches(self.clock.limit()? + last_moves)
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
        self.ends_at().is_some_and(|end| now >= end) || self.entrants.iter().enumerate().all(is_done)
    }

    /// Places the others as if this seat had never played.
    pub fn remove(&mut self, seat: SeatId, now: Millis) {
        let Some(index) = self.index_of(seat) else { return };
        if self.is_over {
            let player = self.player_reports().find(|player| player.entrant.seat == seat);
            self.removed_afterwards.extend(player);
        }
        self.entrants[index] = Entrant { is_removed: true, ..Entrant::new(seat, String::new()) };
        if let Some(battle) = self.positions[0].battle_mut() {
            battle.withdraw(index);
        }
        for entrant in &mut self.entrants {
            entrant.place = None;
        }
        self.place(now);
    }

    /// What each entrant adds to the room's tally. Nothing until the round is over, and nothing in a class game, since
    /// the tally would show who was last.
    pub fn earnings(&self) -> Vec<Earning> {
        let counts = self.is_over && !self.deal.setup.rules.is_class();
        let placed = self.entrants.iter().filter(|entrant| counts && entrant.place.is_some());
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
        self.clock.reaches(waiting.filter_map(|entrant| entrant.time).min()?)
    }

    /// Gives out the places that are decided, and says whether any was new.
    pub fn place(&mut self, now: Millis) -> bool {
        if !self.is_over && self.next_placing().is_none_or(|due| now < due) {
            return false;
        }
        let scores = self.scores();
        let ranks = self.ranks();
        let count = ranks.iter().flatten().count();
        for (index, entrant) in self.entrants.iter_mut().enumerate() {
            let is_decided = self.is_over || entrant.time.is_some_and(|time| time <= self.clock.played(now));
            let Some(rank) = ranks[index].filter(|_| is_decided) else { continue };
            entrant.place = if scores[index] > 0 {
                Some(1 + ranks.iter().flatten().filter(|&&other| other < rank).count())
            } else {
                // Last of one would be first.
                (count > 1).then_some(count)
            };
        }
        true
    }

    /// Lower is better: by finishing time, then by score. `None` for an entrant who was removed.
    fn ranks(&self) -> Vec<Option<(Millis, Reverse<usize>)>> {
        let rank = |(entrant, score): (&Entrant, _)| {
            (!entrant.is_removed).then_some((entrant.time.unwrap_or(Millis::MAX), Reverse(score)))
        };
        self.entrants.iter().zip(self.scores()).map(rank).collect()
    }

    fn pairs(&self) -> Vec<usize> {
        let stands = (0..self.entrants.len()).map(|entrant| self.stand(entrant));
        stands.map(|(board, player)| self.positions[board].pairs_of(player)).collect()
    }

    /// Points in a class game, and else pairs.
    fn scores(&self) -> Vec<usize> {
        if self.deal.setup.rules.is_class() { self.points() } else { self.pairs() }
    }

    /// Empty but in a class game.
    fn points(&self) -> Vec<usize> {
        self.positions.iter().filter_map(Position::drill).map(Drill::score).collect()
    }

    fn tally(&self, entrant: usize) -> Tally {
        let drill = self.positions[self.stand(entrant).0].drill();
        drill.map_or_else(|| Tally::of_confusions(&self.confused[entrant]), Tally::of)
    }

    pub fn report(&self, serial: u64) -> RoundReport {
        let players = self.player_reports().chain(self.removed_afterwards.iter().cloned()).collect();
        RoundReport { round: self.deal.round, serial, players }
    }

    /// Of the people who are still in it.
    fn player_reports(&self) -> impl Iterator<Item = PlayerReport> {
        let all = self.entrants.iter().zip(self.scores()).enumerate();
        let people = all.filter(|(_, (entrant, _))| !entrant.is_removed && entrant.computer.is_none());
        people.map(|(index, (entrant, score))| PlayerReport {
            entrant: entrant.clone(),
            score,
            tally: self.tally(index),
        })
    }

    pub fn progress(&self, serial: u64) -> Progress {
        let (steps, log) = if self.deal.setup.rules.is_table() {
            (Vec::new(), self.logs[0].clone())
        } else {
            (self.logs.iter().map(Vec::len).collect(), Vec::new())
        };
        let battle = self.positions[0].battle().map(|battle| battle.standings().clone());
        Progress {
            serial,
            round: self.deal.round,
            pairs: self.pairs(),
            scores: self.points(),
            steps,
            log,
            battle,
        }
    }

    pub fn news(&self) -> RoundNews {
        let mut counts = BTreeMap::new();
        let counted =
            (0..self.entrants.len()).filter(|&index| self.is_over && !self.entrants[index].is_removed);
        for face in counted.flat_map(|index| self.tally(index).missed_faces()) {
            *counts.entry(face).or_insert(0) += 1;
        }
        let mut confused: Vec<(u8, usize)> = counts.into_iter().collect();
        confused.sort_by_key(|&(_, players)| Reverse(players));
        confused.truncate(CONFUSIONS_TOLD);
        RoundNews {
            deal: self.deal.clone(),
            clock: self.clock,
            is_over: self.is_over,
            entrants: self.entrants.clone(),
            confused,
        }
    }
}

/// `None` if the deal makes no game.
fn first_positions(deal: &Deal, entrants: &[Entrant]) -> Option<Vec<Position>> {
    let rules = deal.setup.rules;
    if rules.is_class() {
        return (0..entrants.len())
            .map(|entrant| deal.drill(entrant).map(Box::new).map(Position::Drill))
            .collect();
    }
    Some(match (rules, rules.deal(deal.seed, entrants.len())?) {
        (Rules::Battle { .. }, Dealt::Link(game)) => {
            let strengths = entrants.iter().map(|entrant| entrant.computer).collect();
            vec![Position::Battle(Box::new(Battle::new(game.board(), strengths, deal.seed)?))]
        }
        (Rules::Table { .. }, dealt) => vec![Position::of(dealt, deal.seed)],
        (_, dealt) => vec![Position::of(dealt, deal.seed); entrants.len()],
    })
}
