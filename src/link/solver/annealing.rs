//! Local search over ways to play. Each pair of physical tiles has a priority, and play always takes the
//! highest on offer. Changing one priority changes the line a little; changes that get further are kept.
//!
//! It finds what the beam misses when all its positions share one early mistake. It proves nothing.

use super::Budget;
use crate::link::moves::MoveLister;
use crate::link::{Board, Move};
use crate::random::Random;

/// Pairs share these slots by hash. A clash only ties two priorities together.
const SLOTS: usize = 1 << 14;
const PRIORITIES: usize = 1 << 16;
/// A line that is one move shorter is still taken with this chance, in percent; two shorter, its square.
const TOLERANCE: u8 = 35;
/// Tries without a new best, before starting afresh.
const PATIENCE: u32 = 4000;

#[derive(Default)]
struct Line {
    moves: Vec<Move>,
    /// The slot of each move played, and of each that was on offer.
    played: Vec<usize>,
    offered: Vec<usize>,
}

pub(super) struct Annealing<'a> {
    start: &'a Board,
    random: Random,
    priorities: Vec<u16>,
    line: Line,
    best: usize,
    idle: u32,
}

impl<'a> Annealing<'a> {
    pub fn new(start: &'a Board) -> Self {
        Self {
            start,
            random: Random::new(0),
            priorities: vec![0; SLOTS],
            line: Line::default(),
            best: 0,
            idle: PATIENCE,
        }
    }

    /// Goes on from where it last stopped, for about `steps`.
    pub fn search(&mut self, mut steps: u64, budget: &mut Budget) -> Option<Vec<Move>> {
        let (mut board, mut lister, mut trial) = (self.start.clone(), MoveLister::default(), Line::default());
        let pairs = self.start.tile_count() / 2;
        while steps > 0 {
            if self.idle >= PATIENCE {
                self.priorities.fill_with(|| self.random.below(PRIORITIES) as u16);
                (self.line, self.best, self.idle) = (Line::default(), 0, 0);
            }
            // Mostly a move of the line is put off; sometimes any move on offer gets a new place.
            let (slot, priority) = match self.random.percent(70) {
                true => (self.random.pick(&self.line.played), self.random.below(PRIORITIES / 32)),
                false => (self.random.pick(&self.line.offered), self.random.below(PRIORITIES)),
            };
            let slot = slot.unwrap_or(0);
            let before = std::mem::replace(&mut self.priorities[slot], priority as u16);
            let spent = self.play(&mut board, &mut lister, &mut trial, budget)?;
            steps = steps.saturating_sub(spent);

            let depth = trial.moves.len();
            if depth == pairs {
                return Some(trial.moves);
            }
            self.idle = if depth > self.best { 0 } else { self.idle + 1 };
            self.best = self.best.max(depth);
            if (depth..self.line.moves.len()).all(|_| self.random.percent(TOLERANCE)) {
                std::mem::swap(&mut self.line, &mut trial);
            } else {
                self.priorities[slot] = before;
            }
        }
        None
    }

    /// Plays by the priorities until no move is left. Returns the steps, or `None` if the budget ends.
    fn play(
        &self,
        board: &mut Board,
        lister: &mut MoveLister,
        line: &mut Line,
        budget: &mut Budget,
    ) -> Option<u64> {
        board.copy_position(self.start);
        let mut origin: Vec<u32> = (0..board.faces.len() as u32).collect();
        line.moves.clear();
        line.played.clear();
        line.offered.clear();
        let mut spent = 0;
        loop {
            let mut highest: Option<(usize, Move)> = None;
            let steps = lister.visit(board, |pair| {
                let [a, b] = pair.cells().map(|cell| origin[board.index(cell)]);
                let slot = ((a.min(b) << 12 | a.max(b)).wrapping_mul(0x9e37_79b1) >> 18) as usize % SLOTS;
                if line.offered.len() < SLOTS {
                    line.offered.push(slot);
                }
                if highest.is_none_or(|(other, _)| self.priorities[slot] > self.priorities[other]) {
                    highest = Some((slot, pair));
                }
            });
            spent += steps;
            let Some((slot, pair)) = highest.filter(|_| budget.spend(steps)) else {
                return budget.spend(0).then_some(spent);
            };
            line.moves.push(pair);
            line.played.push(slot);
            board.take(pair, |from, to| origin[to] = origin[from]);
        }
    }
}
