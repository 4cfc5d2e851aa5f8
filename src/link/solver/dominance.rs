//! Moves that need no alternative tried.
//!
//! A tile at the loose end of its lane holds no other in place: it is only in the way. So taking away such tiles,
//! if they make up whole faces, never spoils a board. That holds once the board has settled, and only where tiles
//! slide along one axis: with two, a loose tile may yet push another aside.

use crate::Cell;
use crate::link::{Board, Move};

pub(super) struct SafeMoves {
    /// For each cell, the one whose tile would slide into it.
    behind: Vec<Option<Cell>>,
}

impl SafeMoves {
    pub fn on(board: &Board, lanes: &[Vec<Cell>]) -> Self {
        let mut behind = vec![None; board.faces.len()];
        for cells in lanes.iter().flat_map(|lane| lane.windows(2)) {
            behind[board.index(cells[0])] = Some(cells[1]);
        }
        Self { behind }
    }

    /// One of `moves` that takes the last two of a face, and lets no tile slide.
    #[inline]
    pub fn find(&self, board: &Board, moves: &[Move]) -> Option<Move> {
        let face = |cell: Cell| board.faces[board.index(cell)];
        let is_loose = |cell: Cell, leaving_too: Cell| {
            self.behind[board.index(cell)].is_none_or(|next| face(next) == 0 || next == leaving_too)
        };
        moves.iter().copied().find(|pair| {
            let [a, b] = pair.cells();
            is_loose(a, b)
                && is_loose(b, a)
                && board.faces.iter().filter(|&&other| other == face(a)).count() == 2
        })
    }
}

/// Whether `earlier` is as lost as `lost`, which came of playing `pair` there: no tile has slid since, and that
/// face is gone. If the faces played later are gone too, all that left was only in the way.
#[inline]
pub(super) fn shares_the_loss(earlier: &Board, pair: Move, lost: &Board) -> bool {
    let stands = |all: bool, (&left, &stood): (&u8, &u8)| all & (left == 0 || left == stood);
    !lost.faces.contains(&earlier.faces[earlier.index(pair.cells()[0])])
        && lost.faces.iter().zip(&earlier.faces).fold(true, stands)
}
