//! The search that proves, and is complete in bounded memory: every order of moves, less the positions
//! already found to be lost.

use super::budget::Budget;
use super::dominance::{SafeMoves, shares_the_loss};
use super::seen::{Key, Seen, key};
use super::tracked::Tracked;
use super::verdict::Verdict;
use super::{jam, lanes};
use crate::Cell;
use crate::link::moves::MoveLister;
use crate::link::{Board, Move};
use crate::random::Random;

/// A position's moves are kept this many at a time: on a large board the lists of a whole line would not
/// fit in memory.
const BATCH: usize = 64;
const STEPS_TO_LOOK_UP: u64 = 6;
/// A position is examined for a jam once this many have been searched below it.
const WORTH_EXAMINING: u64 = 100;

struct Frame {
    position: Tracked,
    key: Key,
    untried: Vec<Move>,
    /// Where the next batch starts; `None` after the last.
    next_batch: Option<usize>,
    last_tried: Option<Move>,
    /// How many positions had been visited when this one was.
    entered: u64,
}

/// What helps only where tiles slide along one axis.
struct OneAxis {
    /// A random key for each tile. Those removed say what the position is, so its key is known without playing
    /// the move.
    tile_keys: Vec<Key>,
    lanes: Vec<Vec<Cell>>,
    safe_moves: SafeMoves,
}

pub(super) struct DepthFirst {
    /// Those past `depth` are kept for their buffers.
    frames: Vec<Frame>,
    depth: usize,
    lost: Seen,
    one_axis: Option<OneAxis>,
    visited: u64,
    /// The depth of the first position that has not been examined for a jam. The start may not have settled, and never is.
    unexamined: usize,
}

impl DepthFirst {
    pub fn new(start: &Board) -> Self {
        let mut random = Random::new(2);
        let mut half = || u64::from(random.word()) << 32 | u64::from(random.word());
        let one_axis = (!start.shift().has_two_axes()).then(|| {
            let lanes = lanes::of(start);
            let tile_keys = start.tiles().map(|_| [half(), half()]).collect();
            OneAxis { tile_keys, safe_moves: SafeMoves::on(start, &lanes), lanes }
        });
        let frames = vec![Frame::of(Tracked::new(start))];
        Self { frames, depth: 0, lost: Seen::default(), one_axis, visited: 0, unexamined: 1 }
    }

    /// Goes on from where it last stopped, for about `steps`.
    pub fn search(&mut self, steps: u64, budget: &mut Budget) -> Verdict {
        let mut lister = MoveLister::default();
        let mut moves = Vec::new();
        let until = budget.left().saturating_sub(steps);
        while budget.left() > until {
            budget.spend(self.give_up_if_jammed());
            let frame = &mut self.frames[self.depth];
            if let Some(pair) = frame.untried.pop() {
                frame.last_tried = Some(pair);
                budget.spend(self.descend_unless_lost(pair));
            } else if let Some(first) = frame.next_batch {
                if frame.position.board.is_cleared() {
                    let line = &self.frames[..self.depth];
                    return Verdict::Solvable(line.iter().filter_map(|frame| frame.last_tried).collect());
                }
                budget.spend(lister.list(&frame.position.board, &mut moves));
                let settled = self.one_axis.as_ref().filter(|_| self.depth > 0);
                if let Some(safe) =
                    settled.and_then(|axis| axis.safe_moves.find(&frame.position.board, &moves))
                {
                    moves.clear();
                    moves.push(safe);
                }
                frame.untried.extend(moves[first..].iter().take(BATCH).rev());
                frame.next_batch = Some(first + BATCH).filter(|&next| next < moves.len());
            } else if self.depth == 0 {
                return Verdict::Impossible;
            } else {
                budget.spend(self.ascend());
            }
        }
        Verdict::Unknown
    }

    /// Examines the earliest position of the line that has proved costly. Returns the steps that it took.
    #[inline]
    fn give_up_if_jammed(&mut self) -> u64 {
        let Some(axis) = &self.one_axis else { return 0 };
        let line = &mut self.frames[self.unexamined..=self.depth];
        let Some(costly) = line.first().filter(|frame| self.visited > frame.entered + WORTH_EXAMINING) else {
            return 0;
        };
        let (is_jammed, steps) = jam::holds(&costly.position.board, &axis.lanes);
        if is_jammed {
            line.iter_mut().for_each(Frame::give_up);
        }
        self.unexamined += if is_jammed { line.len() } else { 1 };
        steps
    }

    /// Leaves a lost position, and gives up those before it that are no better. Returns the steps that it took.
    fn ascend(&mut self) -> u64 {
        let (line, rest) = self.frames.split_at_mut(self.depth);
        let frame = &rest[0];
        let lost = &rest[0].position.board;
        self.lost.insert(frame.key);
        self.unexamined = self.unexamined.min(self.depth);
        self.depth -= 1;
        // With two axes the reasoning holds only for a position where nothing can move at all.
        if self.one_axis.is_none() && (frame.last_tried.is_some() || lost.clone().slide(|_, _| ())) {
            return 0;
        }
        let mut steps = 0;
        for earlier in line.iter_mut().rev() {
            steps += 2 + lost.faces.len() as u64 / 64;
            if !earlier.last_tried.is_some_and(|pair| shares_the_loss(&earlier.position.board, pair, lost)) {
                break;
            }
            earlier.give_up();
        }
        steps
    }

    /// Returns the steps that it took.
    fn descend_unless_lost(&mut self, pair: Move) -> u64 {
        if self.depth + 1 == self.frames.len() {
            self.frames.push(Frame::of(self.frames[0].position.clone()));
        }
        let (line, spare) = self.frames.split_at_mut(self.depth + 1);
        let frame = &line[self.depth];
        let child = &mut spare[0];
        let foreseen = self.one_axis.as_ref().map(|axis| {
            let [a, b] = frame.position.tiles_of(pair).map(|tile| axis.tile_keys[tile]);
            [0, 1].map(|half| frame.key[half] ^ a[half] ^ b[half])
        });
        if foreseen.is_some_and(|key| self.lost.contains(key)) {
            return STEPS_TO_LOOK_UP;
        }
        child.position.copy_position(&frame.position);
        child.position.take(pair);
        child.key = foreseen.unwrap_or_else(|| key(&child.position.board.faces));
        if foreseen.is_some() || !self.lost.contains(child.key) {
            self.depth += 1;
            self.visited += 1;
            child.next_batch = Some(0);
            child.last_tried = None;
            child.entered = self.visited;
        }
        2 * STEPS_TO_LOOK_UP + child.position.board.faces.len() as u64 / 12
    }
}

impl Frame {
    fn of(position: Tracked) -> Self {
        Self { position, key: [0; 2], untried: Vec::new(), next_batch: Some(0), last_tried: None, entered: 0 }
    }

    fn give_up(&mut self) {
        self.untried.clear();
        self.next_batch = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::solver::{Beam, Policy};
    use crate::link::{DealOptions, Shift};

    #[test]
    fn in_short_turns_it_agrees_with_each_of_the_other_searches() {
        let mut impossible = 0;
        for (seed, &shift) in (0..260).zip(Shift::ALL.iter().cycle()) {
            let board = DealOptions::new(5, 4, 8).ring(seed % 2 == 0).shift(shift).scatter(seed).unwrap();
            let mut search = DepthFirst::new(&board);
            let mut budget = Budget::steps(u64::MAX);
            let verdict = std::iter::repeat_with(|| search.search(50, &mut budget))
                .find(|verdict| *verdict != Verdict::Unknown);
            let proved = if let Some(Verdict::Solvable(moves)) = verdict { Some(moves) } else { None };
            impossible += u32::from(proved.is_none());
            for found in [
                Policy::new(&board).search(100_000, &mut budget),
                Beam::new(&board).search(100_000, &mut budget),
                proved.clone(),
            ] {
                assert_eq!(
                    found.map(|moves| board.is_cleared_by(&moves)),
                    proved.as_ref().map(|_| true),
                    "seed {seed}"
                );
            }
        }
        assert!((20..240).contains(&impossible), "{impossible}");
    }
}
