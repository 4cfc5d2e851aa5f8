//! What makes a deal easy or hard. `docs/performance.md` has the measured effect.

use super::playout::{Playout, play_randomly};
use crate::link::{Board, Budget, Shift};
use crate::named::named_enum;
use crate::random::Random;

named_enum! {
    /// How forgiving a deal is: how often careless play clears it, and how many moves it offers.
    #[derive(Default)]
    Difficulty, "difficulty" {
        /// Careless play nearly always wins.
        Easy = "easy",
        /// Like a random deal, but winnable.
        #[default]
        Normal = "normal",
        /// Careless play mostly gets stuck.
        Hard = "hard",
    }
}

/// The work spent on choosing among candidates: a few milliseconds.
pub(super) const SELECTION_STEPS: u64 = 700_000;
pub(super) const STEPS_TO_DEAL_A_PAIR: u64 = 80;
const PLAYOUTS: u64 = 8;

/// When, in the solution, the pairs of one face leave.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spacing {
    /// One after the other: pairing them wrongly does little harm.
    Together,
    Random,
    /// Far apart: pairing them wrongly buries a tile's only partner.
    Apart,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How many of the first pairs should link from the start.
    pub opening_pairs: usize,
    /// The chance, in percent, that a later pair is chosen not to link from the start.
    pub burying: u8,
    /// Whether a pair should use a tile that the last one uncovered. Such chains leave few other ways
    /// through.
    pub digging: bool,
    pub spacing: Spacing,
}

impl Style {
    pub fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => {
                Self { opening_pairs: 12, burying: 0, digging: false, spacing: Spacing::Together }
            }
            Difficulty::Normal => {
                Self { opening_pairs: 4, burying: 40, digging: true, spacing: Spacing::Random }
            }
            Difficulty::Hard => {
                Self { opening_pairs: 4, burying: 100, digging: true, spacing: Spacing::Apart }
            }
        }
    }
}

impl Difficulty {
    /// How far random play on `board` is from what this difficulty wants; less is better.
    /// `None` as soon as that reaches `to_beat`, or the budget ends.
    pub(super) fn unfitness(
        self,
        board: &Board,
        to_beat: u64,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<u64> {
        // One wrong ending outweighs any number of moves on offer, which then settles ties.
        const WRONG_ENDING: u64 = 1 << 32;
        let can_spoil = board.shift() != Shift::None || board.face_counts().iter().any(|&n| n > 2);
        let mut unfitness = 0;
        for _ in 0..if can_spoil { PLAYOUTS } else { 2 } {
            let Playout { offered, cleared } = play_randomly(board, random, budget);
            unfitness += match self {
                Self::Hard => u64::from(cleared) * WRONG_ENDING + offered.iter().sum::<u64>(),
                _ => {
                    u64::from(!cleared) * WRONG_ENDING + offered.iter().map(|moves| 1000 / moves).sum::<u64>()
                }
            };
            if unfitness >= to_beat || !budget.spend(0) {
                return None;
            }
        }
        Some(unfitness)
    }
}
