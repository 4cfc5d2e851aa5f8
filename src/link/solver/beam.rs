//! A beam that learns which tiles are hard to remove. It goes breadth first and keeps the positions that
//! have got rid of the tiles that lingered longest in earlier passes. It finds solutions, and proves nothing.

use super::budget::Budget;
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
/// About how many passes the running mean covers.
const PASSES_RECALLED: u32 = 8;

/// How a kept position came from one of the layer before.
#[derive(Clone, Copy)]
struct Step {
    parent: u16,
    pair: Move,
}

pub(super) struct Beam {
    start: Tracked,
    random: Random,
    width: usize,
    /// For each tile, a running mean over passes of how long it stayed.
    lingering: Vec<u32>,
}

impl Beam {
    pub fn new(board: &Board) -> Self {
        let lingering = vec![0; board.tile_count()];
        Self { start: Tracked::new(board), random: Random::new(1), width: NARROWEST, lingering }
    }

    /// Makes ever wider passes, until they have taken about `steps`.
    pub fn search(&mut self, steps: u64, budget: &mut Budget) -> Option<Vec<Move>> {
        let until = budget.left().saturating_sub(steps);
        while budget.left() > until {
            if let Some(moves) = self.pass(budget) {
                return Some(moves);
            }
            self.width = WIDEST.min(self.width + 1 + self.width / 16);
        }
        None
    }

    fn pass(&mut self, budget: &mut Budget) -> Option<Vec<Move>> {
        let worth: Vec<u32> =
            self.lingering.iter().map(|&stay| stay + self.random.below(NOISE) as u32).collect();
        self.lingering.iter_mut().for_each(|stay| *stay -= *stay / PASSES_RECALLED);
        let (pairs, size) = (worth.len() / 2, self.start.board.faces.len() as u64);
        let (mut lister, mut moves) = (MoveLister::default(), Vec::new());
        let (mut layer, mut next_layer) = (vec![self.start.clone()], Vec::<Tracked>::new());
        let (mut scores, mut history) = (vec![0u32], Vec::<Vec<Step>>::new());
        let (mut steps, mut ranked) = (Vec::new(), Vec::<u64>::new());

        while history.len() < pairs {
            for tile in layer[self.random.below(scores.len())].tiles() {
                self.lingering[tile] += FULL_WORTH / PASSES_RECALLED / pairs as u32;
            }
            steps.clear();
            ranked.clear();
            for ((parent, position), score) in (0..).zip(&layer).zip(&scores) {
                let spent = position.some_moves(&mut lister, &mut self.random, &mut moves);
                budget.spend(spent + moves.len() as u64 + size / 8).then_some(())?;
                for &pair in &moves {
                    let [a, b] = position.tiles_of(pair);
                    ranked.push(u64::from(!(score + worth[a] + worth[b])) << 32 | steps.len() as u64);
                    steps.push(Step { parent, pair });
                }
            }
            // Thanks to the noise, equal scores mean the same tiles removed in another order.
            ranked.sort_unstable();
            ranked.dedup_by_key(|word| *word >> 32);
            ranked.truncate(self.width);
            let kept: Vec<Step> = ranked.iter().map(|&word| steps[word as u32 as usize]).collect();
            kept.first()?;
            scores = ranked.iter().map(|word| !(word >> 32) as u32).collect();
            next_layer.resize_with(kept.len().max(next_layer.len()), || self.start.clone());
            for (child, step) in next_layer.iter_mut().zip(&kept) {
                child.copy_position(&layer[usize::from(step.parent)]);
                child.take(step.pair);
            }
            history.push(kept);
            std::mem::swap(&mut layer, &mut next_layer);
        }
        Some(retrace(&history))
    }
}

fn retrace(history: &[Vec<Step>]) -> Vec<Move> {
    let (mut moves, mut index) = (Vec::new(), 0);
    for layer in history.iter().rev() {
        moves.push(layer[index].pair);
        index = layer[index].parent.into();
    }
    moves.reverse();
    moves
}
