//! How much a room takes. `docs/rooms.md` repeats these.

use std::ops::RangeInclusive;

use crate::Millis;

/// Besides the host.
pub const GUESTS: usize = 50;
pub const RACERS: usize = 50;
pub const AT_TABLE: usize = 4;
/// In one class game, with those who came late and those who have left.
pub const PUPILS: usize = 2 * GUESTS;
pub const TEAMS: u8 = 8;
pub const WALLS: usize = 4;
/// The words that names are given out from.
pub const GIVEN_NAMES: usize = 64;
/// After so many wrong seat codes, those that the host has given out stop working.
pub const WRONG_SEAT_CODES: u32 = 20;
/// In characters.
pub const NAME: usize = 24;
/// In bytes, as are the next four.
pub const SECRET: RangeInclusive<usize> = 16..=64;
pub const MESSAGE: usize = 40_000;
/// Written into a message, a piece may double.
pub const DECK_PIECE: usize = 16_000;
pub const DECK: usize = 6_000_000;
/// What the page calls a deck, which lists the units that were chosen.
pub const THEME: usize = 2_000;
/// A player's in a race, and everyone's at a table.
pub const STEPS: usize = 2_000;
pub const ROUND_SECONDS: RangeInclusive<u16> = 10..=1800;

pub const COUNTDOWN: Millis = 3_000;
/// A class game ends this long after its time is up, so that the moves on their way still count.
pub const LAST_MOVES: Millis = 800;
pub const SEAT_CODE_LIFE: Millis = 10 * 60_000;
/// A player who has been away for less than this is most likely reloading.
pub const GRACE: Millis = 8_000;
/// How often the server shows that it is there.
pub const BEAT: Millis = 4_000;
pub const LONGEST_EMPTY: Millis = 15 * 60_000;
pub const LONGEST_IDLE: Millis = 2 * 3_600_000;
