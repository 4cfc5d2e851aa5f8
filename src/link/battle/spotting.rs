//! How hard a move is for a person to see.

use crate::link::{Board, Move};

/// From 10, for two tiles side by side. Distance and turns both add to it.
pub(super) fn effort(board: &Board, pair: Move) -> u64 {
    let [from, to] = pair.cells();
    let turns = board.path(from, to).map_or(0, |path| path.turns() as u64);
    let distance = u64::from(from.row.abs_diff(to.row) + from.col.abs_diff(to.col));
    8 + 2 * distance + 6 * turns
}

/// The pair that a bomb takes.
pub fn hardest_pair(board: &Board) -> Option<Move> {
    board.moves().into_iter().max_by_key(|&pair| effort(board, pair))
}
