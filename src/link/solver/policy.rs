//! Nested rollout policy adaptation (Rosin, 2011). Each pair of tiles has a weight, and a game picks its
//! moves at random by weight. Each level runs the one below a few times, and after each run shifts its own
//! weights toward the longest game that it has seen. It finds solutions, and proves nothing.

use super::budget::Budget;
use super::tracked::Tracked;
use crate::link::moves::MoveLister;
use crate::link::{Board, Move};
use crate::random::Random;

const LEVELS: usize = 4;
const RUNS_A_LEVEL: u32 = 20;
/// Beyond this, pairs share weights.
const MOST_WEIGHTS: usize = 1 << 16;

#[derive(Default)]
struct Line {
    moves: Vec<Move>,
    /// The weights of the moves on offer, position after position, with the one played first.
    offered: Vec<u16>,
    counts: Vec<u8>,
}

struct Level {
    weights: Vec<f32>,
    best: Line,
    runs: u32,
}

pub(super) struct Policy {
    start: Tracked,
    most_twins: usize,
    random: Random,
    /// The innermost first.
    levels: [Level; LEVELS],
}

impl Policy {
    pub fn new(board: &Board) -> Self {
        let most_twins = board.face_counts().into_iter().max().map_or(1, usize::from).max(1);
        let size = (board.tile_count() * most_twins).next_power_of_two().min(MOST_WEIGHTS);
        let levels =
            std::array::from_fn(|_| Level { weights: vec![1.0; size], best: Line::default(), runs: 0 });
        Self { start: Tracked::new(board), most_twins, random: Random::new(0), levels }
    }

    /// Goes on from where it last stopped, for about `steps`.
    pub fn search(&mut self, steps: u64, budget: &mut Budget) -> Option<Vec<Move>> {
        let mut position = self.start.clone();
        let mut lister = MoveLister::default();
        let mut line = Line::default();
        let until = budget.left().saturating_sub(steps);
        while budget.left() > until {
            self.play(&mut position, &mut lister, &mut line, budget);
            if position.board.is_cleared() {
                return Some(line.moves);
            }
            self.learn(&mut line);
        }
        None
    }

    fn play(
        &mut self,
        position: &mut Tracked,
        lister: &mut MoveLister,
        line: &mut Line,
        budget: &mut Budget,
    ) {
        let weights = &self.levels[0].weights;
        let mut moves = Vec::with_capacity(32);
        position.copy_position(&self.start);
        line.moves.clear();
        line.offered.clear();
        line.counts.clear();
        while budget.spend(position.some_moves(lister, &mut self.random, &mut moves)) && !moves.is_empty() {
            let first = line.offered.len();
            line.offered.extend(moves.iter().map(|&pair| {
                let [a, b] = position.tiles_of(pair);
                ((a.min(b) * self.most_twins + a.abs_diff(b)) & (weights.len() - 1)) as u16
            }));
            let offered = &mut line.offered[first..];
            let mut lot = total(weights, offered) * (self.random.word() as f32 / u32::MAX as f32);
            let drawn = offered.iter().position(|&slot| {
                lot -= weights[usize::from(slot)];
                lot <= 0.0
            });
            let drawn = drawn.unwrap_or(0);
            offered.swap(0, drawn);
            line.counts.push(moves.len() as u8);
            line.moves.push(moves[drawn]);
            position.take(moves[drawn]);
        }
    }

    /// Hands a game up through the levels that it finishes. Those start again from the one above.
    fn learn(&mut self, line: &mut Line) {
        let mut finished = 0;
        for level in &mut self.levels {
            if line.moves.len() >= level.best.moves.len() {
                std::mem::swap(line, &mut level.best);
            }
            level.runs += 1;
            if level.runs < RUNS_A_LEVEL {
                level.adapt();
                break;
            }
            *line = std::mem::take(&mut level.best);
            level.runs = 0;
            finished += 1;
        }
        let (inner, outer) = self.levels.split_at_mut(finished);
        for level in inner {
            match outer.first() {
                Some(above) => level.weights.copy_from_slice(&above.weights),
                None => level.weights.fill(1.0),
            }
        }
    }
}

impl Level {
    fn adapt(&mut self) {
        let mut changes = Vec::with_capacity(self.best.offered.len());
        for &count in &self.best.counts {
            let offered = &self.best.offered[changes.len()..][..count.into()];
            let total = total(&self.weights, offered);
            let played = changes.len();
            changes.extend(offered.iter().map(|&slot| -self.weights[usize::from(slot)] / total));
            changes[played] += 1.0;
        }
        for (&slot, change) in self.best.offered.iter().zip(changes) {
            // Near `exp`, which is not the same on every platform.
            let weight = &mut self.weights[usize::from(slot)];
            *weight = (*weight * (1.0 + change + change * change / 2.0)).clamp(1e-15, 1e15);
        }
    }
}

#[inline]
fn total(weights: &[f32], slots: &[u16]) -> f32 {
    slots.iter().map(|&slot| weights[usize::from(slot)]).sum()
}
