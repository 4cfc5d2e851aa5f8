//! One person against computers, on a clock that can be paused.

use super::{Action, Battle, Computers, Event, deal_options};
use crate::Millis;
use crate::clock::Stopwatch;
use crate::link::{Board, DealError, Move, Refusal, Status};

/// Every `now` is a reading of one clock of the caller's. The computers act only when it is told the time, by
/// [`Game::advance`] or by any other call that changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    computers: Computers,
    seed: u64,
    first_board: Board,
    pub(super) battle: Battle,
    pub(super) log: Vec<Event>,
    pub(super) started: bool,
    pub(super) watch: Stopwatch,
}

impl Game {
    /// The person's number among the players. The computers follow.
    pub const PLAYER: usize = 0;

    /// A battle that waits for Start. It has one computer at the least.
    pub fn deal(computers: Computers, seed: u64) -> Result<Self, DealError> {
        let computers = Computers { count: computers.count.clamp(1, Computers::MOST), ..computers };
        let first_board = deal_options().deal(seed)?.board;
        let mut strengths = vec![Some(computers.strength); usize::from(computers.count) + 1];
        strengths[Self::PLAYER] = None;
        let battle = Battle::new(&first_board, strengths, seed).expect("its boards are made for it");
        Ok(Self {
            computers,
            seed,
            first_board,
            battle,
            log: Vec::new(),
            started: false,
            watch: Stopwatch::default(),
        })
    }

    /// The opponents.
    pub fn computers(&self) -> Computers {
        self.computers
    }

    /// The number that it was dealt from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The board that everyone began with.
    pub fn first_board(&self) -> &Board {
        &self.first_board
    }

    /// The boards and the standings.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// All that has been done, in order.
    pub fn events(&self) -> &[Event] {
        &self.log
    }

    /// Where the person stands. It is `Lost` once a computer has cleared its board.
    pub fn status(&self) -> Status {
        match self.battle.winner() {
            _ if !self.started => Status::Ready,
            Some((Self::PLAYER, _)) => Status::Won,
            Some(_) => Status::Lost,
            None if self.watch.is_running() => Status::Playing,
            None => Status::Paused,
        }
    }

    /// The time played, without pauses. It stops at the end.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.battle.winner().map_or_else(|| self.watch.elapsed(now), |(_, at)| at)
    }

    /// Starts or resumes the clock.
    pub fn start(&mut self, now: Millis) {
        self.started = true;
        self.watch.start(now);
    }

    /// Stops the clock, and the computers with it.
    pub fn pause(&mut self, now: Millis) {
        self.advance(now);
        self.watch.stop(now);
    }

    /// Lets the computers do all that they would have by now, and says whether that was anything.
    pub fn advance(&mut self, now: Millis) -> bool {
        let (time, before) = (self.watch.lap(now), self.log.len());
        while let Some(event) = self.battle.planned().filter(|event| event.at <= time)
            && self.battle.act(event).is_ok()
        {
            self.log.push(event);
        }
        self.log.len() > before
    }

    /// Takes a pair from the person's board.
    pub fn play(&mut self, pair: Move, now: Millis) -> Result<(), Refusal> {
        self.act(Action::Link(pair), now)
    }

    /// Uses the item in one of the person's slots.
    pub fn use_item(&mut self, slot: usize, now: Millis) -> Result<(), Refusal> {
        self.act(Action::Use(slot), now)
    }

    fn act(&mut self, action: Action, now: Millis) -> Result<(), Refusal> {
        self.advance(now);
        if self.status() != Status::Playing {
            return Err(Refusal::NotPlaying);
        }
        let event = Event { at: self.elapsed(now), player: Self::PLAYER, action };
        self.battle.act(event)?;
        self.log.push(event);
        Ok(())
    }
}
