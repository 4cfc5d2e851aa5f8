//! A game of Match as a code: for saves, replays and challenge links. `docs/formats.md` has the layout.

use std::collections::HashSet;

use super::board::{Board, MAX_FRONTS};
use super::game::{Game, Step};
use crate::clock::Stopwatch;
use crate::code::{CodeError, Kind, Reader, Version, Writer};
use crate::{Face, Millis};

impl Game {
    /// The whole game as URL-safe text, for a save or a challenge.
    pub fn save(&self, now: Millis) -> String {
        let mut writer = Writer::new(Version::First, Kind::Match);
        writer.bytes(&[self.boards.len() as u8]);
        for column in self.boards.iter().flat_map(|board| [&board.fronts, &board.backs]) {
            writer.bytes(&[column.len() as u8]);
            writer.bytes(&column.iter().map(|face| face.number()).collect::<Vec<_>>());
        }
        writer.bytes(&[self.is_started.into()]);
        writer.number(self.steps.len() as u64);
        let mut last = 0;
        for step in &self.steps {
            writer.number(step.at - last);
            writer.bytes(&[step.front.number(), step.back.number()]);
            last = step.at;
        }
        writer.number(self.watch.elapsed(now).saturating_sub(last));
        writer.finish()
    }

    /// Reads a code by playing its tries again under the rules. A game in progress comes back paused.
    pub fn load(code: &str) -> Result<Self, CodeError> {
        let mut reader = Reader::open(code, Kind::Match)?;
        let mut game = Self::on(read_boards(&mut reader)?);
        game.is_started = reader.choice(&[false, true])?;
        let mut at = 0;
        for _ in 0..reader.number()? {
            at = reader.time_after(at)?;
            let step = Step { at, front: read_face(&mut reader)?, back: read_face(&mut reader)? };
            game.play(step).ok_or(CodeError::Illegal)?;
        }
        let played = reader.time_after(at)?;
        let is_early = !game.is_started && (played > 0 || !game.steps.is_empty());
        let is_late = game.board().is_none() && played > at;
        if is_early || is_late {
            return Err(CodeError::Illegal);
        }
        game.watch = Stopwatch::stopped_at(played);
        reader.finish().map(|()| game)
    }

    /// The game as it stood after this many tries, with its clock stopped there: one frame of a replay.
    /// `None` past the last try.
    pub fn replay(&self, tries: usize) -> Option<Self> {
        let mut game = self.again();
        game.is_started = true;
        for &step in self.steps.get(..tries)? {
            game.play(step)?;
            game.watch = Stopwatch::stopped_at(step.at);
        }
        Some(game)
    }
}

fn read_boards(reader: &mut Reader) -> Result<Vec<Board>, CodeError> {
    let mut asked = HashSet::new();
    let mut boards = Vec::new();
    for _ in 0..reader.byte()? {
        let fronts = read_column(reader)?;
        let backs = read_column(reader)?;
        let is_fair = (1..=MAX_FRONTS).contains(&fronts.len())
            && backs.len() <= MAX_FRONTS + 1
            && HashSet::<&Face>::from_iter(&backs).len() == backs.len()
            && fronts.iter().all(|&face| backs.contains(&face) && asked.insert(face));
        if !is_fair {
            return Err(CodeError::Illegal);
        }
        boards.push(Board::new(fronts, backs));
    }
    if boards.is_empty() { Err(CodeError::Illegal) } else { Ok(boards) }
}

fn read_column(reader: &mut Reader) -> Result<Vec<Face>, CodeError> {
    (0..reader.byte()?).map(|_| read_face(reader)).collect()
}

fn read_face(reader: &mut Reader) -> Result<Face, CodeError> {
    Face::new(reader.byte()?).ok_or(CodeError::Illegal)
}
