//! Putting ice on a deal without spoiling its solution.

use crate::Cell;
use crate::link::{Board, Move};
use crate::random::Random;

/// The tiles of so many first moves are the last to freeze, so that a deal still opens with a choice.
const OPENING: usize = 4;

/// Freezes tiles until `wanted` are frozen or no more can be, and returns how many are. A tile can be frozen
/// if the solution takes a neighbour of it first.
pub(super) fn freeze(board: &mut Board, solution: &[Move], wanted: usize, random: &mut Random) -> usize {
    let mut leaves_at = vec![0; board.faces.len()];
    for (turn, pair) in solution.iter().enumerate() {
        for &cell in pair.cells().iter() {
            leaves_at[board.index(cell)] = turn;
        }
    }
    let turn = |cell: Cell| leaves_at[board.index(cell)];
    let mut cells: Vec<Cell> = board.tiles().map(|(cell, _)| cell).collect();
    cells.retain(|&cell| tiles_around(board, cell).any(|next| turn(next) < turn(cell)));
    random.shuffle(&mut cells);
    // A buried tile would thaw as it is uncovered, so ice means most on the others.
    cells.sort_by_key(|&cell| (turn(cell) < OPENING, !board.blocked.is_exposed(cell)));

    let mut frozen = board.ice().count();
    for is_choosy in [true, false] {
        for &cell in &cells {
            if frozen < wanted && !board.ice.has(cell) && (!is_choosy || stands_apart(board, cell)) {
                board.ice.add(cell);
                frozen += 1;
            }
        }
    }
    frozen
}

/// While such a tile is frozen, two others are not: so a shuffle has a pair to thaw it with.
fn stands_apart(board: &Board, cell: Cell) -> bool {
    tiles_around(board, cell).count() >= 2 && tiles_around(board, cell).all(|next| !board.ice.has(next))
}

fn tiles_around(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    cell.neighbours().into_iter().filter(|&next| board.face(next).is_some())
}
