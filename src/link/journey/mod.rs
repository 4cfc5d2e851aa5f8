//! The levels of the Journey.

use super::preset::mirrored;
use super::{Board, DealOptions, Difficulty, Shift};
use crate::Millis;

/// A level of the Journey. Each play deals it afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u32);

/// Seconds, faces, shift, difficulty, and the top left quarter of the layout.
struct Design(u16, u8, Shift, Difficulty, &'static str);

/// In order of measured effort, which `tests/journey.rs` checks. Saves name levels by number and replay
/// their times, so new levels go last and times stay as they are.
#[rustfmt::skip]
const LEVELS: [Design; 32] = {
    use Difficulty::{Easy, Hard, Normal};
    use Shift::*;
    [
        Design(30, 4, None, Easy, "oo oo"),
        Design(40, 6, None, Easy, "..o .oo ooo"),
        Design(40, 6, None, Easy, "oo oo oo"),
        Design(50, 10, None, Easy, "ooo ooo oo. oo."),
        Design(50, 9, Down, Easy, "ooo ooo ooo"),
        Design(65, 14, None, Easy, "..oo .ooo oooo oooo ...o"),
        Design(60, 12, Up, Easy, "ooo ooo ooo ooo"),
        Design(75, 16, SplitVertical, Easy, "oooo oooo oooo oooo"),
        Design(70, 15, Right, Easy, "ooo ooo ooo ooo ooo"),
        Design(65, 11, None, Normal, "ooo ooo oo# ooo"),
        Design(70, 12, Left, Normal, "ooo ooo ooo ooo"),
        Design(80, 17, None, Normal, ".ooo oooo oooo ooo. ooo."),
        Design(75, 14, None, Normal, "..oo ..oo .ooo oooo ooo#"),
        Design(80, 16, SplitHorizontal, Normal, "oooo oooo oooo oooo"),
        Design(90, 20, ShearHorizontal, Easy, "oooo oooo oooo oooo oooo"),
        Design(95, 20, Corners, Normal, "oooo oooo oooo oooo oooo"),
        Design(85, 15, Down, Normal, "oooo oooo o#oo oooo"),
        Design(95, 16, MeetHorizontal, Normal, "oooo oooo oooo oooo"),
        Design(95, 16, MeetVertical, Normal, "oooo oooo oooo oooo"),
        Design(110, 20, ShearVertical, Normal, "oooo oooo oooo oooo oooo"),
        Design(110, 18, None, Normal, "oooo oooo oo#o oo#o oooo"),
        Design(115, 19, None, Hard, "...o ..oo .ooo oooo oooo oooo"),
        Design(130, 22, Up, Normal, "oooo oooo ooo# oooo o#oo oooo"),
        Design(135, 20, Centre, Normal, "oooo oooo oooo oooo oooo"),
        Design(150, 24, SplitHorizontal, Hard, "oooo oooo oooo oooo oooo oooo"),
        Design(160, 22, None, Hard, "oooo oooo oooo oooo ooo# ooo#"),
        Design(180, 26, None, Hard, "..ooo .oooo ooooo ooooo ooooo oooo."),
        Design(185, 24, Down, Hard, "oooo oooo oooo oooo oooo oooo"),
        Design(230, 30, ShearVertical, Hard, "ooooo ooooo ooooo ooooo ooooo ooooo"),
        Design(240, 28, Down, Hard, "ooooo ooooo oo#oo ooooo ooooo oooo#"),
        Design(305, 33, None, Hard, "ooooo ooooo oo#oo ooooo ooooo ooo#o ooooo"),
        Design(355, 35, Centre, Hard, "ooooo ooooo ooooo ooooo ooooo ooooo ooooo"),
    ]
};

impl Level {
    /// The time that each pair adds to the countdown.
    pub const BONUS: Millis = 2_000;
    /// A pair within this time of the last one lengthens the combo.
    pub const COMBO_WINDOW: Millis = 3_000;

    /// The level with this number, from 1.
    pub fn new(number: u32) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    /// Every level, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS.len() as u32).map(Self)
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self.0
    }

    /// Whether it can be played: it is the first, or the one before has been `won`.
    pub fn is_open(self, won: impl FnOnce(Self) -> bool) -> bool {
        Self::new(self.0 - 1).is_none_or(won)
    }

    /// The countdown that it starts with.
    pub fn time(self) -> Millis {
        Millis::from(self.design().0) * 1000
    }

    /// Its stock of hints.
    pub(super) fn hints(self) -> u32 {
        if self.0 <= 16 { 3 } else { 2 }
    }

    /// Its stock of shuffles.
    pub(super) fn shuffles(self) -> u32 {
        if self.design().2 == Shift::None { 1 } else { 2 }
    }

    /// How its tiles slide.
    pub fn shift(self) -> Shift {
        self.design().2
    }

    /// Where its tiles and walls stand. Every tile has the same face.
    pub fn layout(self) -> Board {
        mirrored(self.design().4)
    }

    /// The options that deal it.
    pub(super) fn options(self) -> DealOptions {
        let &Design(_, faces, shift, difficulty, _) = self.design();
        DealOptions::shaped(self.layout(), faces).shift(shift).difficulty(difficulty)
    }

    fn design(self) -> &'static Design {
        &LEVELS[self.0 as usize - 1]
    }
}
