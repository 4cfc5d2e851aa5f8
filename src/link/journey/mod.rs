//! The levels of the Journey.

mod aurora;
mod design;
mod first_half;
mod frost;
mod masks;
mod river;

use super::{Board, Deal, DealError, DealOptions, Shift};
use crate::{Cell, Millis};
use design::Design;

/// A level of the Journey. Each play deals it afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u32);

/// Saves name levels by number and replay their times, so new levels go last and times stay as they are.
const PARTS: [&[Design]; 5] =
    [&first_half::LEVELS, &frost::LEVELS, &masks::LEVELS, &river::LEVELS, &aurora::LEVELS];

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
        (1..=PARTS.iter().map(|part| part.len() as u32).sum()).map(Self)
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
        Millis::from(self.design().seconds) * 1000
    }

    /// Its stock of hints.
    pub(super) fn hints(self) -> u32 {
        if self.0 <= 16 { 3 } else { 2 }
    }

    /// Its stock of shuffles.
    pub(super) fn shuffles(self) -> u32 {
        if self.design().shift == Shift::None { 1 } else { 2 }
    }

    /// How its tiles slide.
    pub fn shift(self) -> Shift {
        self.design().shift
    }

    /// Where its tiles, walls and ice stand. Every tile has the same face.
    pub fn layout(self) -> Board {
        self.design().layout.board()
    }

    /// The cells of its veiled tiles, in reading order.
    pub fn veils(self) -> impl Iterator<Item = Cell> {
        self.design().layout.veils()
    }

    pub(super) fn deal(self, seed: u64) -> Result<Deal, DealError> {
        let &Design { faces, shift, difficulty, .. } = self.design();
        let deal =
            DealOptions::shaped(self.layout(), faces).shift(shift).difficulty(difficulty).deal(seed)?;
        Ok(Deal { veils: self.veils().collect(), ..deal })
    }

    fn design(self) -> &'static Design {
        PARTS.into_iter().flatten().nth(self.0 as usize - 1).expect("a level has a number in range")
    }
}
