//! A battle as a code. It holds the computers' moves too, so that tuning them spoils no save. `docs/formats.md` has
//! the layout.

use super::{Action, Computers, Event, Fighter, Game, MOST_PLAYERS, Strength};
use crate::Millis;
use crate::cause::OrLog;
use crate::clock::Stopwatch;
use crate::code::{CodeError, Kind, Reader, Version, Writer};
use crate::link::pair::{read_move, write_move};

/// No battle has so many: every pair of every player, and an item for each.
const MOST_EVENTS: u64 = 2 * MOST_PLAYERS as u64 * Fighter::MOST_FACES as u64;

impl Game {
    /// The whole battle as URL-safe text, with its clock at `now`.
    pub fn save(&self, now: Millis) -> String {
        let mut writer = Writer::new(Version::First, Kind::Battle);
        writer.number(self.seed());
        writer.bytes(&[self.computers().count, self.computers().strength as u8, u8::from(self.started)]);
        writer.number(self.log.len() as u64);
        let mut last = 0;
        for &Event { at, player, action } in &self.log {
            writer.number(at - std::mem::replace(&mut last, at));
            writer.number(player as u64);
            match action {
                Action::Link(pair) => {
                    writer.number(0);
                    write_move(&mut writer, pair);
                }
                Action::Use(slot) => writer.number(1 + slot as u64),
            }
        }
        writer.number(self.elapsed(now).saturating_sub(last));
        writer.finish()
    }

    /// Reads a code by playing its events again under the rules. A battle in progress comes back paused.
    pub fn load(code: &str) -> Result<Self, CodeError> {
        let mut reader = Reader::open(code, Kind::Battle)?;
        let seed = reader.number()?;
        let computers = Computers::new(reader.byte()?, reader.choice(Strength::ALL)?);
        let computers = computers.filter(|computers| computers.count > 0).ok_or(CodeError::Illegal)?;
        let mut game = Self::deal(computers, seed).or_log(CodeError::Illegal)?;
        game.started = reader.choice(&[false, true])?;
        let mut at = 0;
        for _ in 0..reader.below(if game.started { MOST_EVENTS } else { 1 })? {
            at = reader.time_after(at)?;
            let player = reader.below(MOST_PLAYERS as u64)? as usize;
            let action = match reader.below(1 + Fighter::SLOTS as u64)?.checked_sub(1) {
                None => Action::Link(read_move(&mut reader)?),
                Some(slot) => Action::Use(slot as usize),
            };
            let event = Event { at, player, action };
            game.battle.act(event).or_log(CodeError::Illegal)?;
            game.log.push(event);
        }
        let elapsed = reader.time_after(at)?;
        game.watch = Stopwatch::stopped_at(if game.started { elapsed } else { 0 });
        reader.finish().map(|()| game)
    }
}
