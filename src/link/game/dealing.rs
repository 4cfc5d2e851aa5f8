//! Which board a game is dealt.

use super::{Game, Mode, Settings};
use crate::Date;
use crate::link::{Deal, DealError, DealOptions, Preset, Shift};

/// The daily board's shift, from Monday.
const WEEK: [Shift; 7] = {
    use Shift::{Down, Left, None, SplitVertical, Up};
    [None, Down, None, Up, None, Left, SplitVertical]
};

impl Game {
    /// A game on the mode's own board, which in free play is `shisen`. A daily game goes by its date, not
    /// by `seed`.
    pub fn deal(settings: Settings, seed: u64) -> Result<Self, DealError> {
        let deal = match settings.mode {
            Mode::Classic => Preset::Classic.options().deal(seed),
            Mode::Free => Preset::Shisen.options().difficulty(settings.difficulty).deal(seed),
            Mode::Journey(level) => level.deal(seed),
            Mode::Daily(date) => daily(date).deal(date.seed()),
        };
        Ok(Self::dealt(settings, deal?))
    }

    /// What Restart gives: a fresh deal in the same mode or, in free play, of the same tiles.
    pub fn deal_again(&self, seed: u64) -> Result<Self, DealError> {
        match self.settings.mode {
            Mode::Free => {
                let deal = self.first_board().redeal(self.settings.difficulty, seed)?;
                Ok(Self::dealt(self.settings, deal).with_veils(self.first_veils()))
            }
            _ => Self::deal(self.settings, seed),
        }
    }

    /// A game on a deal of the caller's. It keeps the deal's solution for hints.
    pub fn dealt(settings: Settings, deal: Deal) -> Self {
        let mut game = Self::new(settings, deal.board).with_veils(deal.veils);
        game.remember(0, deal.solution);
        game
    }

    /// The same board again, from the beginning.
    #[must_use]
    pub fn again(&self) -> Self {
        Self {
            line: vec![self.line[0].clone()],
            veiled: self.veiled.clone(),
            ..Self::new(self.settings, self.first_board().clone())
        }
    }
}

fn daily(date: Date) -> DealOptions {
    // 1 January 1970 was a Thursday.
    DealOptions::new(8, 10, 20).shift(WEEK[(date.days() % 7 + 3) as usize % 7])
}
