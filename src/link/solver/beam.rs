//! The search with shifts: breadth first, keeping only the most promising positions at each depth, and
//! restarting ever wider. A pass that never had to drop a position is a proof.

use super::judge::Judge;
use super::seen::{Seen, key};
use super::{Budget, Verdict};
use crate::link::moves::MoveLister;
use crate::link::{Board, Move};
use crate::sort::sorted_by;

const MEMORY: usize = 36 << 20;

/// How a kept position came from one of the layer before.
#[derive(Clone, Copy)]
struct Step {
    parent: u32,
    pair: Move,
}

/// Ever wider beams, up to the widest that fits in memory.
pub(super) fn widths(board: &Board) -> impl Iterator<Item = usize> {
    let history = board.tile_count() / 2 * size_of::<Step>();
    let widest = MEMORY / (2 * board.faces.len() + history + 260);
    std::iter::successors(Some(2), move |&width| (width < widest).then_some(widest.min(width * 3)))
}

/// `None` if this width settles nothing.
pub(super) fn search(start: &Board, width: usize, budget: &mut Budget) -> Option<Verdict> {
    let (mut parent, mut child, size) = (start.clone(), start.clone(), start.faces.len());
    let (mut judge, mut lister, mut moves) = (Judge::default(), MoveLister::default(), Vec::new());
    let mut seen = Seen::with_room_for(width * 4 + 64);
    let mut history: Vec<Vec<Step>> = Vec::new();
    let (mut layer, mut next_layer) = (start.faces.clone(), Vec::new());
    let mut children: Vec<(u32, Step)> = Vec::new();
    let mut exhaustive = true;

    while !layer.is_empty() {
        for (index, faces) in layer.chunks(size).enumerate() {
            parent.load(faces);
            if parent.is_cleared() {
                return Some(Verdict::Solvable(retrace(&history, index)));
            }
            let mut steps = lister.list(&parent, &mut moves) + size as u64 / 4;
            for &pair in &moves {
                child.copy_position(&parent);
                child.take(pair, |_, _| ());
                let key = key(&child.faces);
                steps += 10 + size as u64 / 12;
                if seen.insert(key)
                    && let Some(promise) = judge.promise(&child, &mut steps)
                {
                    children.push((promise, Step { parent: index as u32, pair }));
                }
                if !budget.spend(std::mem::take(&mut steps)) {
                    return Some(Verdict::Unknown);
                }
            }
            if children.len() > 2 * width || (index + 1) * size == layer.len() && children.len() > width {
                children = sorted_by(&children, |(promise, _)| !promise);
                children.truncate(width);
                exhaustive = false;
            }
        }
        children = sorted_by(&children, |(_, step)| step.parent);
        next_layer.clear();
        next_layer.reserve_exact(children.len() * size);
        for siblings in children.chunk_by(|a, b| a.1.parent == b.1.parent) {
            parent.load(&layer[siblings[0].1.parent as usize * size..][..size]);
            for (_, step) in siblings {
                child.copy_position(&parent);
                child.take(step.pair, |_, _| ());
                next_layer.extend(&child.faces);
            }
        }
        history.push(children.drain(..).map(|(_, step)| step).collect());
        std::mem::swap(&mut layer, &mut next_layer);
    }
    exhaustive.then_some(Verdict::Impossible)
}

fn retrace(history: &[Vec<Step>], mut index: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    for layer in history.iter().rev() {
        moves.push(layer[index].pair);
        index = layer[index].parent as usize;
    }
    moves.reverse();
    moves
}
