//! The last resort, which is complete in bounded memory: every order of moves, less the positions
//! already found to be lost.

use super::seen::{Seen, key};
use super::{Budget, Verdict};
use crate::link::moves::MoveLister;
use crate::link::{Board, Move};

/// 16 MB of keys.
const REMEMBERED: usize = 1 << 20;

/// A position's moves are listed again on coming back to it: on a large board the lists of a whole
/// line would not fit in memory.
struct Frame {
    board: Board,
    tried: usize,
    last_tried: Option<Move>,
}

pub(super) fn search(start: &Board, budget: &mut Budget) -> Verdict {
    let (mut lost, mut lister, mut moves) =
        (Seen::with_room_for(REMEMBERED), MoveLister::default(), Vec::new());
    let mut line = vec![Frame { board: start.clone(), tried: 0, last_tried: None }];
    let mut child = start.clone();
    while let Some(frame) = line.last_mut() {
        if frame.board.is_cleared() {
            return Verdict::Solvable(line.iter().filter_map(|frame| frame.last_tried).collect());
        }
        let steps = lister.list(&frame.board, &mut moves);
        let fresh = moves[frame.tried..].iter().position(|&pair| {
            child.copy_position(&frame.board);
            child.take(pair, |_, _| ());
            budget.spend(10 + child.faces.len() as u64 / 12);
            !lost.contains(key(&child.faces))
        });
        if !budget.spend(steps) {
            return Verdict::Unknown;
        }
        if let Some(skipped) = fresh {
            frame.last_tried = Some(moves[frame.tried + skipped]);
            frame.tried += skipped + 1;
            line.push(Frame { board: child.clone(), tried: 0, last_tried: None });
        } else {
            lost.insert(key(&frame.board.faces));
            line.pop();
        }
    }
    Verdict::Impossible
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::{DealOptions, Shift, solve};

    #[test]
    fn it_agrees_with_the_other_searches() {
        let mut impossible = 0;
        for (seed, &shift) in (0..260).zip(Shift::ALL.iter().cycle()) {
            let board = DealOptions::new(5, 4, 8).ring(seed % 2 == 0).shift(shift).scatter(seed).unwrap();
            match (search(&board, &mut Budget::steps(u64::MAX)), solve(&board, Budget::steps(u64::MAX))) {
                (Verdict::Solvable(moves), Verdict::Solvable(_)) => assert!(board.is_cleared_by(&moves)),
                (Verdict::Impossible, Verdict::Impossible) => impossible += 1,
                differing => panic!("seed {seed}: {differing:?}"),
            }
        }
        assert!((20..240).contains(&impossible), "{impossible}");
    }
}
