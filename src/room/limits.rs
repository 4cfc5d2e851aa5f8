//! How much a room takes. `docs/rooms.md` repeats these.

use std::ops::RangeInclusive;

use crate::Millis;

/// Besides the host.
pub const GUESTS: usize = 50;
pub const RACERS: usize = 50;
pub const AT_TABLE: usize = 4;
/// In characters.
pub const NAME: usize = 24;
/// In bytes, as are the next three.
pub const SECRET: RangeInclusive<usize> = 16..=64;
pub const MESSAGE: usize = 40_000;
/// Written into a message, a piece may double.
pub const DECK_PIECE: usize = 16_000;
pub const DECK: usize = 6_000_000;
/// A player's in a race, and everyone's at a table.
pub const STEPS: usize = 2_000;
pub const ROUND_SECONDS: RangeInclusive<u16> = 10..=1800;

pub const COUNTDOWN: Millis = 3_000;
/// A player who has been away for less than this is most likely reloading.
pub const GRACE: Millis = 8_000;
/// How often the server shows that it is there.
pub const BEAT: Millis = 4_000;
pub const LONGEST_EMPTY: Millis = 15 * 60_000;
pub const LONGEST_IDLE: Millis = 2 * 3_600_000;
