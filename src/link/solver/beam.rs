//! A beam that learns which tiles are hard to remove. It goes breadth first and keeps the positions that
//! have got rid of the tiles that lingered longest in earlier passes. It finds solutions, and proves nothing.
//!
//! Given a guide, it repairs an earlier solution: it also prefers the pairs that were planned, and the tiles that
//! were due first.

use super::budget::Budget;
use super::guide::{Guide, Plan};
use super::tracked::Tracked;
use crate::link::moves::MoveLister;
use crate::link::{Board, Move};
use crate::random::Random;

const NARROWEST: usize = 10;
const WIDEST: usize = 512;
/// The worth of removing a tile that lingers through every move. Those of a whole board fit in 32 bits.
const FULL_WORTH: u32 = 1 << 20;
/// A random part of each tile's worth, which varies the passes.
const NOISE: usize = 1 << 17;
/// With a guide the passes should stay close to it.
const GUIDED_NOISE: usize = 1 << 14;
/// For a pair that the guide planned.
const PLANNED_WORTH: u32 = FULL_WORTH / 16;
/// About how many passes the running mean covers.
const PASSES_RECALLED: u32 = 8;

/// How a kept position came from one of the layer before.
#[derive(Clone, Copy)]
struct Step {
    parent: u16,
    pair: Move,
}

pub(crate) struct Beam {
    start: Tracked,
    random: Random,
    width: usize,
    /// For each tile, a running mean over passes of how long it stayed.
    lingering: Vec<u32>,
    /// For each tile. Empty without a guide.
    plans: Vec<Plan>,
    /// The longest line of any pass that failed.
    furthest: Vec<Move>,
}

impl Beam {
    pub fn new(board: &Board) -> Self {
        let start = Tracked::new(board);
        let lingering = vec![0; board.tile_count()];
        Self {
            start,
            random: Random::new(1),
            width: NARROWEST,
            lingering,
            plans: Vec::new(),
            furthest: Vec::new(),
        }
    }

    pub fn guided(Guide { start, plans }: Guide) -> Self {
        let lingering = vec![0; plans.len()];
        Self { start, random: Random::new(1), width: 1, lingering, plans, furthest: Vec::new() }
    }

    /// The first move of the line that came nearest to clearing the board.
    pub fn most_promising(&self) -> Option<Move> {
        self.furthest.first().copied()
    }

    /// Makes ever wider passes, until they have taken about `steps`.
    pub fn search(&mut self, steps: u64, budget: &mut Budget) -> Option<Vec<Move>> {
        let until = budget.left().saturating_sub(steps);
        while budget.left() > until {
            let line = self.pass(budget);
            if 2 * line.len() == self.start.board.tile_count() {
                return Some(line);
            }
            if line.len() > self.furthest.len() {
                self.furthest = line;
            }
            self.width = WIDEST.min(self.width + 1 + self.width / 16);
        }
        None
    }

    /// What it is worth to remove each tile, in the next pass.
    fn worths(&mut self) -> Vec<u32> {
        let worth = |(tile, &stay): (usize, &u32)| match self.plans.get(tile) {
            Some(plan) => {
                let urgency = (plan.urgency * FULL_WORTH as f32) as u32;
                urgency + stay / 2 + self.random.below(GUIDED_NOISE) as u32
            }
            None => stay + self.random.below(NOISE) as u32,
        };
        self.lingering.iter().enumerate().map(worth).collect()
    }

    /// The best line of those that went furthest.
    fn pass(&mut self, budget: &mut Budget) -> Vec<Move> {
        let worth = self.worths();
        for stay in &mut self.lingering {
            *stay -= *stay / PASSES_RECALLED;
        }
        let pairs = self.start.board.tile_count() / 2;
        let size = self.start.board.faces.len() as u64;
        let mut lister = MoveLister::default();
        let mut moves = Vec::new();
        let mut layer = vec![self.start.clone()];
        let mut next_layer = Vec::<Tracked>::new();
        let mut scores = vec![0u32];
        let mut history = Vec::<Vec<Step>>::new();
        let mut steps = Vec::new();
        let mut ranked = Vec::<u64>::new();

        'layers: while history.len() < pairs {
            for tile in layer[self.random.below(scores.len())].tiles() {
                self.lingering[tile] += FULL_WORTH / PASSES_RECALLED / pairs as u32;
            }
            steps.clear();
            ranked.clear();
            for ((parent, position), score) in (0..).zip(&layer).zip(&scores) {
                let spent = position.some_moves(&mut lister, &mut self.random, &mut moves);
                if !budget.spend(spent + moves.len() as u64 + size / 8) {
                    break 'layers;
                }
                for &pair in &moves {
                    let [a, b] = position.tiles_of(pair);
                    let as_planned = self.plans.get(a).is_some_and(|plan| plan.partner == b);
                    let gain = worth[a] + worth[b] + u32::from(as_planned) * PLANNED_WORTH;
                    ranked.push(u64::from(!(score + gain)) << 32 | steps.len() as u64);
                    steps.push(Step { parent, pair });
                }
            }
            // Thanks to the noise, equal scores mean the same tiles removed in another order.
            ranked.sort_unstable();
            ranked.dedup_by_key(|word| *word >> 32);
            ranked.truncate(self.width);
            let kept: Vec<Step> = ranked.iter().map(|&word| steps[word as u32 as usize]).collect();
            if kept.is_empty() {
                break;
            }
            scores = ranked.iter().map(|word| !(word >> 32) as u32).collect();
            next_layer.resize_with(kept.len().max(next_layer.len()), || self.start.clone());
            for (child, step) in next_layer.iter_mut().zip(&kept) {
                child.copy_position(&layer[usize::from(step.parent)]);
                child.take(step.pair);
            }
            history.push(kept);
            std::mem::swap(&mut layer, &mut next_layer);
        }
        retrace(&history)
    }
}

fn retrace(history: &[Vec<Step>]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut index = 0;
    for layer in history.iter().rev() {
        moves.push(layer[index].pair);
        index = layer[index].parent.into();
    }
    moves.reverse();
    moves
}
