//! A run as a code: its number and its timed commands. `docs/formats.md` has the layout.

use super::run::{Command, Run};
use crate::Millis;
use crate::cause::OrLog;
use crate::clock::{LONGEST, Stopwatch};
use crate::code::{CodeError, Kind, Reader, Version, Writer};
use crate::link::pair::{read_move, write_move};

/// Above the pairs of the longest run.
const MOST_COMMANDS: u64 = 5_000;
/// The tag of each, which lies in the lowest two bits of its time. A pair's is 0.
const OTHERS: [Command; 3] = [Command::Help, Command::DropClock, Command::End];

impl Run {
    /// The whole run as URL-safe text, with its clock at `now`.
    pub fn save(&self, now: Millis) -> String {
        let mut writer = Writer::new(Version::First, Kind::Endless);
        writer.number(self.seed());
        writer.bytes(&[u8::from(self.started)]);
        writer.number(self.log.len() as u64);
        let mut last = 0;
        for &(at, command) in &self.log {
            let tag = OTHERS.iter().position(|&other| other == command).map_or(0, |place| place as u64 + 1);
            writer.number((at - std::mem::replace(&mut last, at)) << 2 | tag);
            if let Command::Link(pair) = command {
                write_move(&mut writer, pair);
            }
        }
        writer.number(self.elapsed(now).saturating_sub(last));
        writer.finish()
    }

    /// Reads a code by playing its commands again under the rules. A run in progress comes back paused.
    pub fn load(code: &str) -> Result<Self, CodeError> {
        let mut reader = Reader::open(code, Kind::Endless)?;
        let mut run = Self::deal(reader.number()?).or_log(CodeError::Illegal)?;
        run.started = reader.choice(&[false, true])?;
        let mut at = 0;
        for _ in 0..reader.below(if run.started { MOST_COMMANDS } else { 1 })? {
            let word = reader.below((LONGEST - at + 1) << 2)?;
            at += word >> 2;
            let command = match (word as usize & 3).checked_sub(1) {
                Some(place) => OTHERS[place],
                None => Command::Link(read_move(&mut reader)?),
            };
            run.apply(at, command).or_log(CodeError::Illegal)?;
        }
        let elapsed = reader.time_after(at)?;
        run.watch = Stopwatch::stopped_at(if run.started { elapsed } else { 0 });
        reader.finish().map(|()| run)
    }
}
