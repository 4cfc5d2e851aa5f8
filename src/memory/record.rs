//! A Memory game as a code: for saves, replays and challenge links. `docs/formats.md` has the layout.

use super::deck::OPERATORS;
use super::game::Phase;
use super::{Card, Content, Game, Mode, Players, Preview, Rule, Settings, Strength, Sum};
use crate::cause::OrLog;
use crate::clock::{LONGEST, Stopwatch};
use crate::code::{CodeError, Kind, Reader, Version, Writer};
use crate::{Date, Face, Millis};

const MAX_PICKS: u64 = 100_000;

impl Game {
    /// The whole game as URL-safe text, for a save or a challenge.
    pub fn save(&self, now: Millis) -> String {
        let mut writer = Writer::new(Version::First, Kind::Memory);
        write_settings(&mut writer, self.settings);
        for card in &self.cards {
            match card.sum {
                Some(Sum(a, operator, b)) => writer.bytes(&[0, a, operator as u8, b]),
                None => writer.bytes(&[card.face.number()]),
            }
        }
        writer.number(self.picks.len() as u64);
        let mut last = 0;
        for &(at, index) in &self.picks {
            writer.number(at - std::mem::replace(&mut last, at));
            writer.number(index as u64);
        }
        writer.number(self.elapsed(now).saturating_sub(last));
        let (phase, reading) = match self.phase {
            Phase::Ready => (0, 0),
            Phase::Preview(since) => (1, since),
            Phase::Playing => (2, if self.watch.is_running() { now } else { 0 }),
            Phase::Paused => (3, 0),
        };
        writer.number(phase);
        writer.number(reading);
        writer.finish()
    }

    /// Reads a code by playing its picks again under the rules. Classic's clock, and a timed preview, have
    /// run on since the save; any other solo game in progress comes back paused.
    pub fn load(code: &str) -> Result<Self, CodeError> {
        let mut reader = Reader::open(code, Kind::Memory)?;
        let settings = read_settings(&mut reader)?;
        let cards: Vec<Card> =
            (0..settings.cards()).map(|_| read_card(&mut reader)).collect::<Result<_, _>>()?;
        if cards.iter().any(|card| cards.iter().filter(|other| other.face == card.face).count() != 2) {
            return Err(CodeError::Illegal);
        }
        let mut game = Self::with_cards(settings, cards);
        let mut at = 0;
        for _ in 0..reader.below(MAX_PICKS + 1)? {
            at = reader.time_after(at)?;
            let index = reader.below(settings.cards() as u64)? as usize;
            if !game.can_turn(index) {
                return Err(CodeError::Illegal);
            }
            game.turn(index, at);
        }
        let elapsed = reader.time_after(at)?;
        game.watch = Stopwatch::stopped_at(if game.is_idle() { at } else { elapsed });
        game.phase = match (reader.number()?, reader.number()?) {
            (0, 0) if game.picks.is_empty() => Phase::Ready,
            (1, since) if game.picks.is_empty() => Phase::Preview(since),
            (2, _) if game.is_idle() => Phase::Playing,
            (2, saved) if settings.mode == Mode::Classic || settings.players != Players::Solo => {
                game.watch.start(saved);
                Phase::Playing
            }
            (2 | 3, _) if settings.mode != Mode::Classic => Phase::Paused,
            _ => return Err(CodeError::Illegal),
        };
        reader.finish().map(|()| game)
    }

    /// The game as it stood after this many picks, with its clock stopped there: one frame of a replay.
    /// `None` past the last pick.
    pub fn replay(&self, picks: usize) -> Option<Self> {
        let mut game = self.again();
        game.phase = Phase::Playing;
        for &(at, index) in self.picks.get(..picks)? {
            game.turn(index, at);
            game.watch = Stopwatch::stopped_at(at);
        }
        Some(game)
    }
}

fn write_settings(writer: &mut Writer, settings: Settings) {
    let mode = match settings.mode {
        Mode::Classic => [0, 0],
        Mode::Free => [1, 0],
        Mode::Daily(date) => [2, date.days().into()],
    };
    let preview = match settings.preview {
        Preview::None => [0, 0],
        Preview::UntilDismissed => [1, 0],
        Preview::Timed(length) => [2, length.min(LONGEST)],
    };
    let content = match settings.content {
        Content::Numbers => [0, 0],
        Content::Pictures => [1, 0],
        Content::Arithmetic(level) => [2, level.into()],
    };
    let players = match settings.players {
        Players::Solo => [0, 0],
        Players::Together(count) => [1, count.into()],
        Players::Computer(strength) => [2, strength as u64],
    };
    writer.bytes(&[settings.cols, settings.rows, settings.rule as u8]);
    for &number in [mode, preview, content, players].as_flattened().iter() {
        writer.number(number);
    }
}

fn read_settings(reader: &mut Reader) -> Result<Settings, CodeError> {
    let [cols, rows] = reader.bytes()?;
    let rule = reader.choice(&[Rule::Rolling, Rule::TwoFlip])?;
    let mode = match (reader.number()?, reader.below(1 << 32)?) {
        (0, 0) => Mode::Classic,
        (1, 0) => Mode::Free,
        (2, days) => Mode::Daily(Date::from_days(days as u32)),
        _ => return Err(CodeError::Illegal),
    };
    let preview = match (reader.number()?, reader.time_after(0)?) {
        (0, 0) => Preview::None,
        (1, 0) => Preview::UntilDismissed,
        (2, length) => Preview::Timed(length),
        _ => return Err(CodeError::Illegal),
    };
    let content = match reader.bytes()? {
        [0, 0] => Content::Numbers,
        [1, 0] => Content::Pictures,
        [2, level] => Content::Arithmetic(level),
        _ => return Err(CodeError::Illegal),
    };
    let players = match reader.bytes()? {
        [0, 0] => Players::Solo,
        [1, count] => Players::Together(count),
        [2, strength] => {
            Players::Computer(*Strength::ALL.get(usize::from(strength)).ok_or(CodeError::Illegal)?)
        }
        _ => return Err(CodeError::Illegal),
    };
    let settings = Settings { mode, cols, rows, rule, preview, content, players };
    settings.check().map(|()| settings).or_log(CodeError::Illegal)
}

fn read_card(reader: &mut Reader) -> Result<Card, CodeError> {
    if let Some(face) = Face::new(reader.byte()?) {
        return Ok(Card { face, sum: None });
    }
    let sum = Sum(reader.byte()?, reader.choice(&OPERATORS)?, reader.byte()?);
    Ok(Card { face: sum.result().and_then(Face::new).ok_or(CodeError::Illegal)?, sum: Some(sum) })
}
