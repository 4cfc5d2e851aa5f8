//! A game of Link as a state machine that is told the time.

mod advice;
mod dealing;
mod hand;
mod position;
mod record;
mod score;
mod settings;
mod study;
mod veils;

use std::collections::BTreeSet;

pub use advice::Advice;
pub use hand::{Hand, Pick};
pub use position::Tile;
pub use settings::{Clock, Mode, Settings};
pub use study::Study;

use super::{Board, DealError, Level, Move, MoveError};
use crate::clock::Stopwatch;
use crate::{Cell, Millis};
use position::{Position, Step};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Dealt, and waiting for Start.
    Ready,
    /// The clock runs and tiles take input.
    Playing,
    /// The clock is stopped and moves are refused.
    Paused,
    /// The board is clear.
    Won,
    /// The countdown ended with tiles left.
    Lost,
}

/// Help that leaves the board alone, but marks the game as assisted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Help {
    /// One move was shown. In the Journey this takes one from the stock.
    Hint,
    /// The whole solution was shown. The Journey does not allow it.
    Solution,
    /// Something else was told: where a tile's twins are, or that the game is lost.
    Other,
}

/// Why a game refused a command. A refused command changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is not running.
    #[error("the game is not running")]
    NotPlaying,
    /// The move is illegal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// There is nothing to undo or redo, or the stock of hints or shuffles is spent.
    #[error("there is none left")]
    NoneLeft,
    /// The record is as long as a save can be, so it takes nothing more but moves.
    #[error("the game's record is full")]
    RecordFull,
    /// No shuffle of these tiles can be won.
    #[error(transparent)]
    Shuffle(#[from] DealError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Command {
    Link(Move),
    Undo,
    Redo,
    /// The faces that the shuffle gave, in reading order.
    Shuffle(Vec<u8>),
    Help(Help),
    DropClock,
}

/// What undo must not erase.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Tally {
    hints: u32,
    shuffles: u32,
    most_pairs: u32,
    most_overdrawn: u32,
    assisted: bool,
    clock_dropped: bool,
}

/// A game: its settings, its starting board and its timed commands.
///
/// Every `now` is a reading of one clock of the caller's, in milliseconds.
///
/// ```
/// use lianlian::link::{Game, Preset, Settings, Status};
///
/// let deal = Preset::Classic.options().deal(1)?;
/// let mut game = Game::new(Settings::CLASSIC, deal.board);
/// game.start(5_000);
/// for pair in deal.solution {
///     game.play(pair, 47_000)?;
/// }
/// assert_eq!((game.status(90_000), game.elapsed(90_000), game.score()), (Status::Won, 42_000, 18));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    /// From the starting position to the present one, and on through those that redo would bring back.
    line: Vec<Position>,
    depth: usize,
    veiled: BTreeSet<Tile>,
    log: Vec<(Millis, Command)>,
    tally: Tally,
    started: bool,
    watch: Stopwatch,
}

impl Game {
    /// A game that waits for Start.
    pub fn new(settings: Settings, board: Board) -> Self {
        let line = vec![Position::first(board)];
        let watch = Stopwatch::default();
        Self {
            settings,
            line,
            depth: 0,
            veiled: BTreeSet::new(),
            log: Vec::new(),
            tally: Tally::default(),
            started: false,
            watch,
        }
    }

    /// The settings that the game began with.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The board that the game began with.
    pub fn first_board(&self) -> &Board {
        &self.line[0].board
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.here().board
    }

    /// The tile on a cell, with an identity that follows it through slides and shuffles.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.here().tile(cell)
    }

    /// Where the game stands at `now`.
    pub fn status(&self, now: Millis) -> Status {
        match self.started {
            false => Status::Ready,
            true if self.board().is_cleared() => Status::Won,
            true if self.time_left(now) == Some(0) => Status::Lost,
            true if self.watch.is_running() => Status::Playing,
            true => Status::Paused,
        }
    }

    /// The time played, without pauses. It stops at the end of the game.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.watch.elapsed(now).min(self.deadline().unwrap_or(Millis::MAX))
    }

    /// The time left, if a countdown applies.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        Some(self.deadline()? - self.elapsed(now))
    }

    /// Whether tiles are left but no move is. The clock runs on; undo and shuffle are the ways out.
    pub fn is_stuck(&self) -> bool {
        !self.board().is_cleared() && self.board().moves().is_empty()
    }

    /// Whether any help was used, undo and shuffle included, or the clock is not the mode's own.
    pub fn is_assisted(&self) -> bool {
        self.tally.assisted || self.settings.bends_mode()
    }

    /// How many moves and shuffles lie behind the present position: as many can be undone.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Whether an undone step can be brought back.
    pub fn can_redo(&self) -> bool {
        self.depth + 1 < self.line.len()
    }

    /// Starts or resumes the clock. After the end it does nothing.
    pub fn start(&mut self, now: Millis) {
        if matches!(self.status(now), Status::Ready | Status::Paused) {
            self.started = true;
            if !self.board().is_cleared() {
                self.watch.start(now);
            }
        }
    }

    /// Stops the clock until `start`.
    pub fn pause(&mut self, now: Millis) {
        self.watch = Stopwatch::stopped_at(self.elapsed(now));
    }

    /// Removes a pair. A move at or after the deadline is refused.
    ///
    /// In the Journey, a move that leaves the board stuck with no shuffle in stock is followed by a shuffle,
    /// which costs a star.
    pub fn play(&mut self, pair: Move, now: Millis) -> Result<(), Refusal> {
        self.command(Command::Link(pair), now)?;
        if self.shuffles_left() == Some(0) && self.is_stuck() {
            // The move stands even where walls allow no shuffle.
            let _ = self.shuffle(now, now);
        }
        Ok(())
    }

    /// Takes back the last move or shuffle. Time spent stays spent.
    pub fn undo(&mut self, now: Millis) -> Result<(), Refusal> {
        self.command(Command::Undo, now)
    }

    /// Brings back what was last undone.
    pub fn redo(&mut self, now: Millis) -> Result<(), Refusal> {
        self.command(Command::Redo, now)
    }

    /// Deals the remaining tiles again, winnably. With the Journey's stock spent, only a stuck board
    /// can be shuffled, and it costs a star.
    pub fn shuffle(&mut self, seed: u64, now: Millis) -> Result<(), Refusal> {
        let deal = self.board().reshuffle(seed)?;
        self.command(Command::Shuffle(deal.board.faces), now)?;
        self.remember(self.depth, deal.solution);
        Ok(())
    }

    /// Notes that help was given.
    pub fn use_help(&mut self, help: Help, now: Millis) -> Result<(), Refusal> {
        self.command(Command::Help(help), now)
    }

    /// Goes on without the countdown, as an assisted game. This also revives a lost game.
    pub fn drop_clock(&mut self, now: Millis) {
        let status = self.status(now);
        if self.deadline().is_some() && status != Status::Won {
            self.pause(now);
            if matches!(status, Status::Playing | Status::Lost) {
                self.watch.start(now);
            }
            self.note_dropped_clock(self.elapsed(now));
        }
    }

    fn here(&self) -> &Position {
        &self.line[self.depth]
    }

    fn level(&self) -> Option<Level> {
        if let Mode::Journey(level) = self.settings.mode { Some(level) } else { None }
    }

    fn deadline(&self) -> Option<Millis> {
        let Clock::Countdown(limit) = self.settings.clock else { return None };
        // A pair earns its bonus once, however often it is undone and played again.
        let bonus = self.level().map_or(0, |_| Level::BONUS * Millis::from(self.tally.most_pairs));
        (!self.tally.clock_dropped).then(|| limit.saturating_add(bonus))
    }

    fn note_dropped_clock(&mut self, at: Millis) {
        self.tally.clock_dropped = true;
        self.tally.assisted = true;
        self.log.push((at, Command::DropClock));
    }

    fn command(&mut self, command: Command, now: Millis) -> Result<(), Refusal> {
        if self.status(now) != Status::Playing {
            return Err(Refusal::NotPlaying);
        }
        if !matches!(command, Command::Link(_)) && !self.has_room_for(&command) {
            return Err(Refusal::RecordFull);
        }
        let mut watch = self.watch;
        self.apply(watch.lap(now), command)?;
        if self.board().is_cleared() {
            watch.stop(now);
        }
        self.watch = watch;
        Ok(())
    }

    /// Carries out a command at a time played. Live play and reading a record both come through here.
    fn apply(&mut self, at: Millis, command: Command) -> Result<(), Refusal> {
        match &command {
            Command::DropClock => {
                self.note_dropped_clock(at);
                return Ok(());
            }
            _ if self.deadline().is_some_and(|deadline| at >= deadline) => return Err(Refusal::NotPlaying),
            Command::Link(pair) => self.advance(self.here().after_move(*pair, at)?),
            Command::Undo => self.depth = self.depth.checked_sub(1).ok_or(Refusal::NoneLeft)?,
            Command::Redo if self.can_redo() => {
                self.depth += 1;
                self.line[self.depth].at = at;
            }
            Command::Shuffle(faces) if self.shuffles_left() != Some(0) || self.is_stuck() => {
                let mut shuffled = self.here().after_shuffle(faces, at);
                shuffled.overdrawn += u32::from(self.shuffles_left() == Some(0));
                self.advance(shuffled);
                self.tally.shuffles += 1;
            }
            Command::Help(Help::Hint) if self.hints_left() != Some(0) => self.tally.hints += 1,
            Command::Help(Help::Solution) if self.level().is_none() => {}
            Command::Help(Help::Other) => {}
            _ => return Err(Refusal::NoneLeft),
        }
        self.tally.most_pairs = self.tally.most_pairs.max(self.here().pairs);
        self.tally.most_overdrawn = self.tally.most_overdrawn.max(self.here().overdrawn);
        self.tally.assisted |= !matches!(command, Command::Link(_));
        // A repeated mark adds nothing, so a thousand hints do not grow the record.
        let counted = command == Command::Help(Help::Hint) && self.level().is_some();
        let repeated =
            matches!(command, Command::Help(_)) && self.log.last().is_some_and(|last| last.1 == command);
        if counted || !repeated {
            self.log.push((at, command));
        }
        Ok(())
    }

    fn advance(&mut self, position: Position) {
        self.depth += 1;
        self.line.truncate(self.depth);
        self.line.push(position);
    }

    /// The moves and shuffles that lead to the present position.
    fn steps(&self) -> &[Position] {
        &self.line[1..=self.depth]
    }
}
