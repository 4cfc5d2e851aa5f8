//! A run as a state machine that is told the time.

use super::stages;
use crate::Millis;
use crate::clock::Stopwatch;
use crate::link::{Clock, Deal, DealError, Game, Level, Move, Refusal, Settings, Status};
use crate::random::Random;

const LONGEST_COMBO: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Link(Move),
    Help,
    DropClock,
    End,
}

/// A run of boards. There is no undo: a board that is stuck is reshuffled so that it can be won.
///
/// Every `now` is a reading of one clock of the caller's, in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    seed: u64,
    game: Game,
    /// Dealt with the first pair of this board, so that clearing it takes no longer than any other move.
    next: Option<Deal>,
    boards_cleared: usize,
    score: u32,
    /// The last pair's place in its combo, and its time.
    combo: Option<(u32, Millis)>,
    /// In time played. `None` once the countdown is off.
    deadline: Option<Millis>,
    ended_at: Option<Millis>,
    is_assisted: bool,
    pub(super) log: Vec<(Millis, Command)>,
    pub(super) started: bool,
    pub(super) watch: Stopwatch,
}

impl Run {
    /// The countdown that a run starts with.
    pub const TIME: Millis = 60_000;
    /// A run ends here, whatever time is left.
    pub const MOST_BOARDS: usize = 100;

    /// A run that waits for Start.
    pub fn deal(seed: u64) -> Result<Self, DealError> {
        Ok(Self {
            seed,
            game: started(stages::deal(seed, 0)?),
            next: None,
            boards_cleared: 0,
            score: 0,
            combo: None,
            deadline: Some(Self::TIME),
            ended_at: None,
            is_assisted: false,
            log: Vec::new(),
            started: false,
            watch: Stopwatch::default(),
        })
    }

    /// The number that it was dealt from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The board in play, with its veils and any solution that is known. Its own clock means nothing.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What a run is ranked by first.
    pub fn boards_cleared(&self) -> usize {
        self.boards_cleared
    }

    /// A pair scores ten times its place in a combo, as in the Journey.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The last pair's place in its combo, from 1 to 5, while the next pair would lengthen it.
    pub fn combo(&self, now: Millis) -> Option<u32> {
        self.combo_at(self.elapsed(now))
    }

    /// What a pair would score now, and its place in a combo.
    pub fn next_score(&self, now: Millis) -> (u32, u32) {
        self.score_at(self.elapsed(now))
    }

    /// What a pair on this board adds to the countdown.
    pub fn bonus(&self) -> Millis {
        stages::bonus(self.boards_cleared)
    }

    /// Whether help was used, or the countdown turned off.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// When each pair went, in time played.
    pub fn pair_times(&self) -> impl Iterator<Item = Millis> {
        self.log.iter().filter(|(_, command)| matches!(command, Command::Link(_))).map(|&(at, _)| at)
    }

    /// Every run ends. One that cleared a board has then `Won`.
    pub fn status(&self, now: Millis) -> Status {
        let is_over = self.end().is_some_and(|end| self.elapsed(now) >= end);
        match self.started {
            false => Status::Ready,
            true if is_over && self.boards_cleared > 0 => Status::Won,
            true if is_over => Status::Lost,
            true if self.watch.is_running() => Status::Playing,
            true => Status::Paused,
        }
    }

    /// The time played, without pauses. It stops at the end.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.watch.elapsed(now).min(self.end().unwrap_or(Millis::MAX))
    }

    /// The time left, unless the countdown is off.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        Some(self.deadline? - self.elapsed(now))
    }

    /// Starts or resumes the clock.
    pub fn start(&mut self, now: Millis) {
        self.started = true;
        self.watch.start(now);
    }

    /// Stops the clock until `start`.
    pub fn pause(&mut self, now: Millis) {
        self.watch = Stopwatch::stopped_at(self.elapsed(now));
    }

    /// Removes a pair. After a board's last, [`Self::game`] is the next board.
    pub fn play(&mut self, pair: Move, now: Millis) -> Result<(), Refusal> {
        self.command(Command::Link(pair), now)
    }

    /// Notes that help was given.
    pub fn use_help(&mut self, now: Millis) -> Result<(), Refusal> {
        self.command(Command::Help, now)
    }

    /// Goes on without the countdown, as an assisted run.
    pub fn drop_clock(&mut self, now: Millis) -> Result<(), Refusal> {
        self.command(Command::DropClock, now)
    }

    /// Ends the run with what it has.
    pub fn finish(&mut self, now: Millis) -> Result<(), Refusal> {
        self.command(Command::End, now)
    }

    /// The run as it stood after so many pairs, with its clock stopped there. `None` past the last.
    pub fn replay(&self, pairs: usize) -> Option<Self> {
        let mut run = Self { started: true, ..Self::deal(self.seed).ok()? };
        let (mut commands, mut played) = (self.log.iter(), 0);
        while played < pairs {
            let &(at, command) = commands.next()?;
            run.apply(at, command).ok()?;
            run.watch = Stopwatch::stopped_at(at);
            played += usize::from(matches!(command, Command::Link(_)));
        }
        Some(run)
    }

    fn end(&self) -> Option<Millis> {
        self.ended_at.or(self.deadline)
    }

    fn combo_at(&self, time: Millis) -> Option<u32> {
        self.combo.filter(|&(_, at)| time <= at + Level::COMBO_WINDOW).map(|(combo, _)| combo)
    }

    fn score_at(&self, time: Millis) -> (u32, u32) {
        let combo = self.combo_at(time).map_or(1, |combo| LONGEST_COMBO.min(combo + 1));
        (10 * combo, combo)
    }

    fn command(&mut self, command: Command, now: Millis) -> Result<(), Refusal> {
        if self.status(now) != Status::Playing {
            return Err(Refusal::NotPlaying);
        }
        let at = self.watch.lap(now);
        self.apply(at, command)
    }

    /// Live play and reading a record both come through here.
    pub(super) fn apply(&mut self, at: Millis, command: Command) -> Result<(), Refusal> {
        if self.ended_at.is_some() || self.deadline.is_some_and(|deadline| at >= deadline) {
            return Err(Refusal::NotPlaying);
        }
        match command {
            Command::Link(pair) => self.take(pair, at)?,
            // A repeated mark adds nothing to the record.
            Command::Help if self.is_assisted => return Ok(()),
            Command::DropClock if self.deadline.is_none() => return Ok(()),
            Command::Help => self.is_assisted = true,
            Command::DropClock => (self.deadline, self.is_assisted) = (None, true),
            Command::End => self.ended_at = Some(at),
        }
        self.log.push((at, command));
        Ok(())
    }

    fn take(&mut self, pair: Move, at: Millis) -> Result<(), Refusal> {
        self.game.play(pair, 0)?;
        let (points, combo) = self.score_at(at);
        self.combo = Some((combo, at));
        self.score += points;
        self.deadline = self.deadline.map(|deadline| deadline + self.bonus());
        if self.next.is_none() && self.boards_cleared + 1 < Self::MOST_BOARDS {
            self.next = stages::deal(self.seed, self.boards_cleared + 1).ok();
        }
        // Where ice leaves no shuffle, the player is not kept from going on.
        let is_done = self.game.board().is_cleared() || self.game.is_stuck() && self.reshuffle().is_err();
        if is_done {
            self.boards_cleared += 1;
            match self.next.take() {
                Some(deal) => self.game = started(deal),
                None => self.ended_at = Some(at),
            }
        }
        Ok(())
    }

    fn reshuffle(&mut self) -> Result<(), Refusal> {
        let part = [self.boards_cleared as u8, 1, self.game.board().tile_count() as u8];
        self.game.shuffle(Random::for_part(self.seed, part).seed(), 0)
    }
}

fn started(deal: Deal) -> Game {
    let mut game = Game::dealt(Settings::free(Clock::None), deal);
    game.start(0);
    game
}
