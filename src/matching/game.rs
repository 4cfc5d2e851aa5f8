//! A game of Match: board after board, on one clock.

use super::board::Board;
use super::deal::{self, DealError, Group};
use crate::clock::Stopwatch;
use crate::random::Random;
use crate::{Face, Millis};

/// What a miss adds to the time.
pub const MISS_COST: Millis = 3_000;
/// The first part of that cost is really waited for: no pair can be tried during it.
pub const MISS_LOCK: Millis = 1_000;
/// Past this many, only right pairs are taken, so that the game's code can always be read.
pub(super) const MAX_MISSES: usize = 100_000;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It waits for [`Game::start`].
    Ready,
    /// Its clock runs.
    Playing,
    /// It waits for [`Game::start`] again.
    Paused,
    /// Every front has found its back.
    Finished,
}

/// What came of trying a front with a back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    /// A right pair has left the board. A wrong one is a miss.
    pub is_right: bool,
    /// Whether it shows what the player knows: it is their first try at this front, and there was a choice.
    pub is_answer: bool,
}

/// A try as the record keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// On the stopwatch, which leaves out what misses add.
    pub at: Millis,
    pub front: Face,
    pub back: Face,
}

/// A game of Match. Every `now` is a reading of one clock of the caller's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) boards: Vec<Board>,
    /// How many have been cleared.
    cleared: usize,
    pub(super) steps: Vec<Step>,
    /// The fronts that have been missed.
    missed: Vec<Face>,
    misses: usize,
    right_answers: usize,
    pub(super) is_started: bool,
    pub(super) watch: Stopwatch,
}

impl Game {
    /// The same groups and seed give the same game.
    pub fn deal(groups: &[Group], seed: u64) -> Result<Self, DealError> {
        deal::deal(groups, seed).map(Self::on)
    }

    pub(super) fn on(boards: Vec<Board>) -> Self {
        Self {
            boards,
            cleared: 0,
            steps: Vec::new(),
            missed: Vec::new(),
            misses: 0,
            right_answers: 0,
            is_started: false,
            watch: Stopwatch::default(),
        }
    }

    /// The same deal, from the beginning.
    #[must_use]
    pub fn again(&self) -> Self {
        Self::on(self.boards.iter().map(Board::as_dealt).collect())
    }

    /// From the beginning, with each board's cards in other places.
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self::on(self.boards.iter().map(|board| board.shuffled(&mut random)).collect())
    }

    /// Starts or resumes.
    pub fn start(&mut self, now: Millis) {
        if self.status() != Status::Finished {
            self.is_started = true;
            self.watch.start(now);
        }
    }

    /// Stops the clock. No pair can be tried until the game is started again.
    pub fn pause(&mut self, now: Millis) {
        self.watch.stop(now);
    }

    /// `None`, and nothing changes, unless the game is playing, is not locked, and has both sides on its board.
    pub fn try_pair(&mut self, front: Face, back: Face, now: Millis) -> Option<Try> {
        if self.status() != Status::Playing {
            return None;
        }
        let at = self.watch.lap(now);
        self.play(Step { at, front, back })
    }

    pub(super) fn play(&mut self, step @ Step { at, front, back }: Step) -> Option<Try> {
        let board = self.board().filter(|_| self.lock_left_at(at) == 0)?;
        let is_right = front == back;
        let is_there = board.fronts().any(|face| face == front) && board.backs().any(|face| face == back);
        if !is_there || !is_right && self.misses == MAX_MISSES {
            return None;
        }
        let is_answer = !self.missed.contains(&front) && board.backs().count() > 1;
        self.steps.push(step);
        if is_right {
            self.right_answers += usize::from(is_answer);
            self.remove(front, at);
        } else {
            self.misses += 1;
            if is_answer {
                self.missed.push(front);
            }
        }
        Some(Try { is_right, is_answer })
    }

    /// Puts the clock of a game that was started at time 0 past the wait after a miss.
    pub(super) fn skip_lock(&mut self) {
        self.watch = Stopwatch::stopped_at(self.watch.elapsed(0) + self.lock_left(0));
        self.watch.start(0);
    }

    fn remove(&mut self, face: Face, at: Millis) {
        let board = &mut self.boards[self.cleared];
        board.remove(face);
        if board.fronts().next().is_none() {
            self.cleared += 1;
        }
        if self.board().is_none() {
            self.watch = Stopwatch::stopped_at(at);
        }
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        if self.board().is_none() {
            Status::Finished
        } else if self.watch.is_running() {
            Status::Playing
        } else if self.is_started {
            Status::Paused
        } else {
            Status::Ready
        }
    }

    /// The board in play. `None` once the game is finished.
    pub fn board(&self) -> Option<&Board> {
        self.boards.get(self.cleared)
    }

    /// All of them, in the order of play.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// How many boards have been cleared.
    pub fn boards_cleared(&self) -> usize {
        self.cleared
    }

    /// How many fronts the whole game asks for.
    pub fn pairs(&self) -> usize {
        self.boards.iter().map(|board| board.fronts.len()).sum()
    }

    /// On this board and the later ones.
    pub fn pairs_left(&self) -> usize {
        self.pairs() - (self.steps.len() - self.misses)
    }

    /// Every wrong pair that was tried.
    pub fn misses(&self) -> usize {
        self.misses
    }

    /// How many [answers](Try::is_answer) were right.
    pub fn right_answers(&self) -> usize {
        self.right_answers
    }

    /// The fronts whose answer was wrong, in the order in which they were missed.
    pub fn missed(&self) -> &[Face] {
        &self.missed
    }

    /// The time played, and what misses have cost. It leaps by [`MISS_COST`] at a miss, and stands still for the lock.
    pub fn elapsed(&self, now: Millis) -> Millis {
        let played = self.watch.elapsed(now);
        played + self.misses as Millis * (MISS_COST - MISS_LOCK) + self.lock_left_at(played)
    }

    /// How long until a pair can be tried again, after a miss.
    pub fn lock_left(&self, now: Millis) -> Millis {
        self.lock_left_at(self.watch.elapsed(now))
    }

    /// Each try so far: the [time](Self::elapsed) just before it, the front and the back.
    pub fn tries(&self) -> impl Iterator<Item = (Millis, Face, Face)> {
        self.steps.iter().scan(0, |added, &Step { at, front, back }| {
            let time = at + *added;
            if front != back {
                *added += MISS_COST - MISS_LOCK;
            }
            Some((time, front, back))
        })
    }

    /// The front and the back of the latest try, if it was a miss.
    pub fn last_miss(&self) -> Option<(Face, Face)> {
        self.steps.last().map(|step| (step.front, step.back)).filter(|(front, back)| front != back)
    }

    fn lock_left_at(&self, played: Millis) -> Millis {
        let miss = self.steps.last().filter(|step| step.front != step.back);
        miss.map_or(0, |miss| (miss.at + MISS_LOCK).saturating_sub(played))
    }
}
