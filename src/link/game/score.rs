//! Points, combos, stars and stocks. All are derived from the record, never stored.

use super::{Game, Step};
use crate::Millis;
use crate::link::{Level, Move};

const LONGEST_COMBO: u32 = 5;

impl Game {
    /// A point a pair. In the Journey a pair scores ten times its place in a combo.
    pub fn score(&self) -> u32 {
        if self.level().is_some() { self.combos().map(|combo| 10 * combo).sum() } else { self.here().pairs }
    }

    /// The last pair's place in its combo, from 1 to 5. `None` outside the Journey.
    pub fn combo(&self) -> Option<u32> {
        self.level().and(self.combos().last())
    }

    /// One to three stars, for a Journey level that is won: three within the level's starting time, two
    /// on bonus time, one without the clock. Each shuffle beyond the stock costs one, but not
    /// again when it is undone and another takes its place.
    pub fn stars(&self) -> Option<u8> {
        let level = self.level().filter(|_| self.board().is_cleared())?;
        let earned = if self.tally.clock_dropped { 1 } else { 2 + u32::from(self.here().at <= level.time()) };
        Some(earned.saturating_sub(self.tally.most_overdrawn).max(1) as u8)
    }

    /// How many stars reshuffling has cost so far. Undoing one does not give its star back.
    pub fn stars_forfeited(&self) -> u32 {
        self.tally.most_overdrawn
    }

    /// The hints left; `None` if there is no limit.
    pub fn hints_left(&self) -> Option<u32> {
        Some(self.level()?.hints().saturating_sub(self.tally.hints))
    }

    /// The shuffles left; `None` if there is no limit.
    pub fn shuffles_left(&self) -> Option<u32> {
        Some(self.level()?.shuffles().saturating_sub(self.tally.shuffles))
    }

    /// The moves that stand, with the time played when each was made.
    pub fn moves(&self) -> impl Iterator<Item = (Millis, Move)> {
        self.steps().iter().filter_map(|position| match position.step {
            Step::Link(pair) => Some((position.at, pair)),
            Step::Deal => None,
        })
    }

    fn combos(&self) -> impl Iterator<Item = u32> {
        self.moves().scan((0, 0), |(last, combo), (at, _)| {
            *combo = if at.saturating_sub(*last) <= Level::COMBO_WINDOW {
                LONGEST_COMBO.min(*combo + 1)
            } else {
                1
            };
            *last = at;
            Some(*combo)
        })
    }
}
