//! A position whose tiles keep their identity as they slide, so that a search can learn about each.

use crate::Cell;
use crate::link::moves::MoveLister;
use crate::link::{Board, Move};
use crate::random::Random;

/// Where more moves are on offer, a sample does as well, and keeps memory bounded.
const MOST_MOVES: usize = 48;

#[derive(Clone)]
pub(super) struct Tracked {
    pub board: Board,
    /// The number of the tile on each cell. Twins have consecutive numbers.
    numbers: Vec<u16>,
}

impl Tracked {
    pub fn new(board: &Board) -> Self {
        let mut cells: Vec<usize> = board.tiles().map(|(cell, _)| board.index(cell)).collect();
        cells.sort_by_key(|&cell| board.faces[cell]);
        let mut numbers = vec![0; board.faces.len()];
        for (number, cell) in (0..).zip(cells) {
            numbers[cell] = number;
        }
        Self { board: board.clone(), numbers }
    }

    #[inline]
    pub fn copy_position(&mut self, other: &Self) {
        self.board.copy_position(&other.board);
        self.numbers.copy_from_slice(&other.numbers);
    }

    #[inline]
    pub fn take(&mut self, pair: Move) {
        self.take_and_tell(pair, |_, _| ());
    }

    /// `slid` is called for each tile that slides, with the index of its new cell.
    #[inline]
    pub fn take_and_tell(&mut self, pair: Move, mut slid: impl FnMut(usize, usize)) {
        let numbers = &mut self.numbers;
        self.board.take(pair, |from, to| {
            numbers[to] = numbers[from];
            slid(numbers[to].into(), to);
        });
    }

    /// It means nothing for a cell with no tile.
    #[inline]
    pub fn tile_on(&self, cell: Cell) -> usize {
        self.numbers[self.board.index(cell)].into()
    }

    #[inline]
    pub fn tiles_of(&self, pair: Move) -> [usize; 2] {
        pair.cells().map(|cell| self.tile_on(cell))
    }

    pub fn tiles(&self) -> impl Iterator<Item = usize> {
        self.numbers
            .iter()
            .zip(&self.board.faces)
            .filter(|(_, face)| **face != 0)
            .map(|(&number, _)| number.into())
    }

    /// Replaces `moves` with some or all of the legal ones. Returns the steps it took.
    #[inline]
    pub fn some_moves(&self, lister: &mut MoveLister, random: &mut Random, moves: &mut Vec<Move>) -> u64 {
        let steps = lister.list(&self.board, moves);
        while moves.len() > MOST_MOVES {
            moves.swap_remove(random.below(moves.len()));
        }
        steps + moves.len() as u64
    }
}
