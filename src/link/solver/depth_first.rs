//! The search that proves, and is complete in bounded memory: every order of moves, less the positions
//! already found to be lost.

use super::budget::Budget;
use super::seen::{Key, Seen, key};
use super::tracked::Tracked;
use super::verdict::Verdict;
use crate::link::moves::MoveLister;
use crate::link::{Board, Move};
use crate::random::Random;

/// A position's moves are kept this many at a time: on a large board the lists of a whole line would not
/// fit in memory.
const BATCH: usize = 64;
const STEPS_TO_LOOK_UP: u64 = 6;

struct Frame {
    position: Tracked,
    key: Key,
    untried: Vec<Move>,
    /// Where the next batch starts; `None` after the last.
    next_batch: Option<usize>,
    last_tried: Option<Move>,
}

pub(super) struct DepthFirst {
    /// Those past `depth` are kept for their buffers.
    frames: Vec<Frame>,
    depth: usize,
    lost: Seen,
    /// A random key for each tile. Where tiles slide along one axis, those removed say what the position
    /// is, so its key is known without playing the move.
    tile_keys: Option<Vec<Key>>,
}

impl DepthFirst {
    pub fn new(start: &Board) -> Self {
        let mut random = Random::new(2);
        let mut half = || u64::from(random.word()) << 32 | u64::from(random.word());
        let tile_keys =
            (!start.shift().has_two_axes()).then(|| start.tiles().map(|_| [half(), half()]).collect());
        Self { frames: vec![Frame::of(Tracked::new(start))], depth: 0, lost: Seen::default(), tile_keys }
    }

    /// Goes on from where it last stopped, for about `steps`.
    pub fn search(&mut self, steps: u64, budget: &mut Budget) -> Verdict {
        let (mut lister, mut moves) = (MoveLister::default(), Vec::new());
        let until = budget.left().saturating_sub(steps);
        while budget.left() > until {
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
                frame.untried.extend(moves[first..].iter().take(BATCH).rev());
                frame.next_batch = Some(first + BATCH).filter(|&next| next < moves.len());
            } else if self.depth == 0 {
                return Verdict::Impossible;
            } else {
                self.lost.insert(frame.key);
                self.depth -= 1;
            }
        }
        Verdict::Unknown
    }

    /// Returns the steps that it took.
    fn descend_unless_lost(&mut self, pair: Move) -> u64 {
        if self.depth + 1 == self.frames.len() {
            self.frames.push(Frame::of(self.frames[0].position.clone()));
        }
        let (line, spare) = self.frames.split_at_mut(self.depth + 1);
        let (frame, child) = (&line[self.depth], &mut spare[0]);
        let foreseen = self.tile_keys.as_ref().map(|keys| {
            let [a, b] = frame.position.tiles_of(pair).map(|tile| keys[tile]);
            [0, 1].map(|half| frame.key[half] ^ a[half] ^ b[half])
        });
        if foreseen.is_some_and(|key| self.lost.contains(key)) {
            return STEPS_TO_LOOK_UP;
        }
        child.position.copy_position(&frame.position);
        child.position.take(pair);
        child.key = foreseen.unwrap_or_else(|| key(&child.position.board.faces));
        if foreseen.is_some() || !self.lost.contains(child.key) {
            (child.next_batch, self.depth) = (Some(0), self.depth + 1);
        }
        2 * STEPS_TO_LOOK_UP + child.position.board.faces.len() as u64 / 12
    }
}

impl Frame {
    fn of(position: Tracked) -> Self {
        Self { position, key: [0; 2], untried: Vec::new(), next_batch: Some(0), last_tried: None }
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
            let (mut search, mut budget) = (DepthFirst::new(&board), Budget::steps(u64::MAX));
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
