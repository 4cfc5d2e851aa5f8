//! One position on a game's line.

use super::Command;
use crate::link::{Board, Move, MoveError, Shift};
use crate::{Cell, Face, Millis};

/// One physical tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// What it matches.
    pub face: Face,
    /// Which of that face's tiles it is, from zero. It never changes during a game.
    pub copy: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Link(Move),
    Deal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub board: Board,
    copies: Vec<u16>,
    /// What led here, and when.
    pub step: Step,
    pub at: Millis,
    /// The pairs removed so far.
    pub pairs: u32,
    /// The shuffles so far that went beyond the stock.
    pub overdrawn: u32,
    /// Moves known to clear the board from here.
    pub solution: Option<Vec<Move>>,
}

impl Position {
    pub fn first(board: Board) -> Self {
        let mut counts = [0; 256];
        let number = |&face: &u8| {
            counts[usize::from(face)] += 1;
            counts[usize::from(face)] - 1
        };
        let copies = board.faces.iter().map(number).collect();
        Self { board, copies, step: Step::Deal, at: 0, pairs: 0, overdrawn: 0, solution: None }
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        Some(Tile { face: self.board.face(cell)?, copy: self.copies[self.board.index(cell)] })
    }

    /// The command that leads here.
    pub fn command(&self) -> Command {
        match self.step {
            Step::Link(pair) => Command::Link(pair),
            Step::Deal => Command::Shuffle(self.board.faces.clone()),
        }
    }

    pub fn after_move(&self, pair: Move, at: Millis) -> Result<Self, MoveError> {
        self.board.check(pair)?;
        let mut board = self.board.clone();
        let mut copies = self.copies.clone();
        board.take(pair, |from, to| copies[to] = copies[from]);
        // Without shifts, playing a move of the solution early only opens paths for the rest.
        let solution = self.solution.as_ref().and_then(|moves| {
            let planned = moves.iter().position(|&planned| planned == pair)?;
            (planned == 0 || board.shift() == Shift::None)
                .then(|| [&moves[..planned], &moves[planned + 1..]].concat())
        });
        Ok(Self { board, copies, step: Step::Link(pair), at, pairs: self.pairs + 1, solution, ..*self })
    }

    /// `faces` must be this position's tiles in other places.
    pub fn after_shuffle(&self, faces: &[u8], at: Millis) -> Self {
        let mut board = self.board.clone();
        board.load(faces);
        let mut waiting = vec![Vec::new(); 256];
        for (&face, &copy) in self.board.faces.iter().zip(&self.copies).rev() {
            waiting[usize::from(face)].push(copy);
        }
        let copies = faces.iter().map(|&face| waiting[usize::from(face)].pop().unwrap_or(0)).collect();
        Self { board, copies, step: Step::Deal, at, solution: None, ..*self }
    }
}
