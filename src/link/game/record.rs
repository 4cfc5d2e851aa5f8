//! A Link game as a code: for saves, replays and challenge links. `docs/formats.md` has the layout.

use super::{Clock, Command, Game, Help, Mode, Settings};
use crate::cause::OrLog;
use crate::clock::{LONGEST, Stopwatch};
use crate::code::{CodeError, Kind, Reader, Version, Writer};
use crate::link::board::checked_size;
use crate::link::{Board, Difficulty, Level, Move, Shift, Slot};
use crate::{Cell, Date, Face, Millis};

const HELPS: [Help; 3] = [Help::Hint, Help::Solution, Help::Other];
/// Tags below this are commands; from it on, a move's first cell.
const FIRST_CELL: u64 = 8;
const MAX_COMMANDS: u64 = 100_000;
/// Every position of a line is kept, so this bounds a game's memory.
const MAX_DEPTH: usize = 5_000;
/// Of a code's 786,432 bytes, the rest is for the board, the last moves and their solution.
const ROOM_FOR_COMMANDS: usize = 700_000;
/// A time and two cells.
const LONGEST_COMMAND: usize = 10;

impl Game {
    /// The whole game as URL-safe text: its undo history, its clock at `now`, and the last solution known.
    pub fn save(&self, now: Millis) -> String {
        let known =
            self.last_winnable().and_then(|depth| Some((depth, self.line[depth].solution.as_deref()?)));
        self.encode(Version::Covers, &self.log, self.elapsed(now), known)
    }

    /// Like `save`, less what was undone and any solution: the text of a challenge.
    pub fn share(&self, now: Millis) -> String {
        let mut replay = self.again();
        for position in self.steps() {
            if replay.deadline().is_some_and(|deadline| position.at >= deadline) {
                replay.note_dropped_clock(position.at);
            }
            let stood = replay.apply(position.at, position.command());
            debug_assert_eq!(stood, Ok(()));
        }
        // Help that left no trace on the line still shows.
        if self.tally.clock_dropped && !replay.tally.clock_dropped {
            replay.log.insert(0, (0, Command::DropClock));
        } else if self.tally.assisted && !replay.tally.assisted {
            replay.log.insert(0, (0, Command::Help(Help::Other)));
        }
        self.encode(Version::Covers, &replay.log, self.elapsed(now), None)
    }

    /// A text that names the settings and the starting board, and is the same in every release. Players' records
    /// hold hashes of it, and a saved game's pictures are drawn by it.
    pub fn deal_key(&self) -> String {
        let has_covers = self.first_board().ice().chain(self.first_veils()).next().is_some();
        self.again().encode(if has_covers { Version::Covers } else { Version::First }, &[], 0, None)
    }

    /// Reads a code by playing its commands again under the rules. A game in progress comes back paused.
    pub fn load(code: &str) -> Result<Self, CodeError> {
        let mut reader = Reader::open(code, Kind::Link)?;
        let settings = read_settings(&mut reader)?;
        let mut board = read_board(&mut reader)?;
        let mut veils = Vec::new();
        if reader.version() == Version::Covers {
            let ice = read_tiles(&mut reader, &board)?;
            board = board.with_ice(ice).or_log(CodeError::Illegal)?;
            veils = read_tiles(&mut reader, &board)?;
        }
        let mut game = Self::new(settings, board).with_veils(veils);
        game.started = reader.choice(&[false, true])?;
        let mut at = 0;
        for _ in 0..reader.below(MAX_COMMANDS + 1)? {
            at = reader.time_after(at)?;
            let command = read_command(&mut reader, game.board())?;
            let running =
                (game.started || command == Command::DropClock && at == 0) && !game.board().is_cleared();
            if !running || game.depth > MAX_DEPTH {
                return Err(CodeError::Illegal);
            }
            game.apply(at, command).or_log(CodeError::Illegal)?;
        }
        let elapsed = reader.time_after(at)?;
        game.watch =
            Stopwatch::stopped_at(if game.board().is_cleared() || !game.started { at } else { elapsed });
        if let Some(depth) = reader.below(MAX_COMMANDS + 2)?.checked_sub(1) {
            let board = game.board();
            let count = reader.below(board.faces.len() as u64)?;
            let read = |_| Ok(Move::new(read_cell(&mut reader, board)?, read_cell(&mut reader, board)?));
            let moves = (0..count).map(read).collect::<Result<_, _>>()?;
            game.remember(depth as usize, moves);
        }
        reader.finish().map(|()| game)
    }

    /// The game as it stood `depth` moves and shuffles in, with its clock stopped there: one frame of a
    /// replay. `None` past the present position.
    pub fn replay(&self, depth: usize) -> Option<Self> {
        let line = self.line.get(..=depth).filter(|_| depth <= self.depth)?.to_vec();
        let watch = Stopwatch::stopped_at(line[depth].at);
        let log = line[1..].iter().map(|position| (position.at, position.command())).collect();
        Some(Self {
            line,
            depth,
            watch,
            log,
            tally: self.tally.clone(),
            veiled: self.veiled.clone(),
            ..*self
        })
    }

    /// Whether a save would still load after this command and the moves that clear the board.
    pub(super) fn has_room_for(&self, command: &Command) -> bool {
        let cells = self.board().faces.len();
        let shuffling = matches!(command, Command::Shuffle(_));
        let shuffles = self.tally.shuffles as usize + usize::from(shuffling);
        let fits = self.log.len() * LONGEST_COMMAND + shuffles * cells < ROOM_FOR_COMMANDS;
        fits && !(shuffling && self.depth + cells / 2 >= MAX_DEPTH)
    }

    fn encode(
        &self,
        version: Version,
        log: &[(Millis, Command)],
        elapsed: Millis,
        known: Option<(usize, &[Move])>,
    ) -> String {
        let board = self.first_board();
        let covers: [Vec<Cell>; 2] = [board.ice().collect(), self.first_veils().collect()];
        let mut writer = Writer::new(version, Kind::Link);
        write_settings(&mut writer, self.settings);
        write_board(&mut writer, board);
        for cells in covers.iter().filter(|_| version == Version::Covers) {
            writer.number(cells.len() as u64);
            for &cell in cells.iter() {
                writer.number(board.index(cell) as u64);
            }
        }
        writer.bytes(&[u8::from(self.started)]);
        writer.number(log.len() as u64);
        let mut last = 0;
        for (at, command) in log {
            writer.number(at - std::mem::replace(&mut last, *at));
            write_command(&mut writer, command, board);
        }
        writer.number(elapsed.saturating_sub(last));
        writer.number(known.map_or(0, |(depth, _)| depth as u64 + 1));
        if let Some((_, moves)) = known {
            writer.number(moves.len() as u64);
            for cell in moves.iter().flat_map(|pair| pair.cells()) {
                writer.number(board.index(cell) as u64);
            }
        }
        writer.finish()
    }
}

fn write_settings(writer: &mut Writer, settings: Settings) {
    let mode = match settings.mode {
        Mode::Classic => [0, 0],
        Mode::Free => [1, 0],
        Mode::Journey(level) => [2, level.number().into()],
        Mode::Daily(date) => [3, date.days().into()],
    };
    let clock = match settings.clock {
        Clock::None => [0, 0],
        Clock::CountUp => [1, 0],
        Clock::Countdown(limit) => [2, limit.min(LONGEST)],
    };
    for &number in [mode, clock].as_flattened().iter() {
        writer.number(number);
    }
    writer.bytes(&[u8::from(settings.flowers), settings.difficulty as u8]);
}

fn read_settings(reader: &mut Reader) -> Result<Settings, CodeError> {
    let mode = match (reader.number()?, reader.below(1 << 32)? as u32) {
        (0, 0) => Mode::Classic,
        (1, 0) => Mode::Free,
        (2, number) => Mode::Journey(Level::new(number).ok_or(CodeError::Newer)?),
        (3, days) => Mode::Daily(Date::from_days(days)),
        _ => return Err(CodeError::Illegal),
    };
    let clock = match (reader.number()?, reader.time_after(0)?) {
        (0, 0) => Clock::None,
        (1, 0) => Clock::CountUp,
        (2, limit) => Clock::Countdown(limit),
        _ => return Err(CodeError::Illegal),
    };
    Ok(Settings {
        mode,
        clock,
        flowers: reader.choice(&[false, true])?,
        difficulty: reader.choice(Difficulty::ALL)?,
    })
}

fn write_board(writer: &mut Writer, board: &Board) {
    writer.bytes(&[board.cols(), board.rows(), u8::from(board.ring()), board.shift() as u8]);
    for (_, slot) in board.slots() {
        writer.number(match slot {
            Slot::Empty => 0,
            Slot::Wall => 1,
            Slot::Tile(face) => u64::from(face.number()) + 1,
        });
    }
}

fn read_board(reader: &mut Reader) -> Result<Board, CodeError> {
    let [cols, rows] = reader.bytes()?;
    checked_size(cols.into(), rows.into()).or_log(CodeError::Illegal)?;
    let ring = reader.choice(&[false, true])?;
    let shift = reader.choice(Shift::ALL)?;
    let read = |_| match reader.below(257)? {
        0 => Ok(Slot::Empty),
        number => Ok(Face::new((number - 1) as u8).map_or(Slot::Wall, Slot::Tile)),
    };
    let slots: Vec<Slot> = (0..usize::from(cols) * usize::from(rows)).map(read).collect::<Result<_, _>>()?;
    Ok(Board::from_fn(cols, rows, ring, shift, |cell| slots[cell.index(cols)]))
}

fn write_command(writer: &mut Writer, command: &Command, board: &Board) {
    match command {
        Command::Undo => writer.number(0),
        Command::Redo => writer.number(1),
        Command::DropClock => writer.number(2),
        Command::Help(help) => writer.bytes(&[3, *help as u8]),
        Command::Shuffle(faces) => {
            writer.number(4);
            writer.bytes(faces);
        }
        Command::Link(pair) => {
            let [a, b] = pair.cells().map(|cell| board.index(cell) as u64);
            writer.number(FIRST_CELL + a);
            writer.number(b);
        }
    }
}

fn read_command(reader: &mut Reader, board: &Board) -> Result<Command, CodeError> {
    Ok(match reader.below(FIRST_CELL + board.faces.len() as u64)? {
        0 => Command::Undo,
        1 => Command::Redo,
        2 => Command::DropClock,
        3 => Command::Help(reader.choice(&HELPS)?),
        4 => Command::Shuffle(read_shuffle(reader, board)?),
        tag => {
            let first = tag.checked_sub(FIRST_CELL).ok_or(CodeError::Illegal)?;
            Command::Link(Move::new(Cell::at(first as usize, board.cols()), read_cell(reader, board)?))
        }
    })
}

/// The same tiles as `board` has, none on a wall, and one under all its ice.
fn read_shuffle(reader: &mut Reader, board: &Board) -> Result<Vec<u8>, CodeError> {
    let faces: Vec<u8> = board.faces.iter().map(|_| reader.byte()).collect::<Result<_, _>>()?;
    let mut shuffled = board.clone();
    shuffled.load(&faces);
    let on_wall = shuffled.tiles().any(|(cell, _)| board.get(cell) == Some(Slot::Wall));
    let is_same = shuffled.face_counts() == board.face_counts() && shuffled.ice == board.ice;
    if on_wall || !is_same { Err(CodeError::Illegal) } else { Ok(faces) }
}

/// A count, and so many cells with a tile.
fn read_tiles(reader: &mut Reader, board: &Board) -> Result<Vec<Cell>, CodeError> {
    let count = reader.below(board.faces.len() as u64 + 1)?;
    let cells: Vec<Cell> = (0..count).map(|_| read_cell(reader, board)).collect::<Result<_, _>>()?;
    if cells.iter().all(|&cell| board.face(cell).is_some()) { Ok(cells) } else { Err(CodeError::Illegal) }
}

fn read_cell(reader: &mut Reader, board: &Board) -> Result<Cell, CodeError> {
    Ok(Cell::at(reader.below(board.faces.len() as u64)? as usize, board.cols()))
}
