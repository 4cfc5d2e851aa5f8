//! Random play, the measure of difficulty.
//!
//! Deals are frozen, so nothing here depends on the order or the cost of the move lister's work: both can
//! be tuned for the solver.

use crate::link::moves::MoveLister;
use crate::link::{Board, Budget, Move};
use crate::random::Random;

pub(super) struct Playout {
    /// How many moves were on offer before each move.
    pub offered: Vec<u64>,
    pub cleared: bool,
}

/// Plays random legal moves until the board is cleared or stuck, or the budget ends.
pub(super) fn play_randomly(start: &Board, random: &mut Random, budget: &mut Budget) -> Playout {
    let mut board = start.clone();
    let mut lister = MoveLister::default();
    let mut offered = Vec::new();
    let steps_a_position = 16 + board.faces.len() as u64 / 2;
    loop {
        let salt = random.word();
        let mut count = 0;
        let mut drawn: Option<(u32, Move)> = None;
        lister.visit(&board, |pair| {
            let lot = lot(pair, salt);
            count += 1;
            if drawn.is_none_or(|(least, _)| lot < least) {
                drawn = Some((lot, pair));
            }
        });
        let Some((_, pair)) = drawn.filter(|_| budget.spend(steps_a_position + 2 * count)) else {
            return Playout { offered, cleared: board.is_cleared() };
        };
        offered.push(count);
        board.take(pair, |_, _| ());
    }
}

/// Each step can be reversed, so no two moves draw the same lot.
fn lot(pair: Move, salt: u32) -> u32 {
    let [a, b] = pair.cells();
    let mix = |word: u32| (word ^ word >> 16).wrapping_mul(0x85eb_ca6b);
    mix(mix(u32::from_le_bytes([a.row, a.col, b.row, b.col]) ^ salt))
}
