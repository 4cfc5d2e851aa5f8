//! Finding out which decisions a stuck board is owed to.
//!
//! In the relaxed game a tile leaves, alone if need be, once it links to the place of any tile that it
//! may still pair with. Tiles that even this game cannot remove are a deadlock: the first of them to
//! leave needs a pairing that was ruled out. Allowing such pairings again, latest first, for as long as
//! some deadlock remains, leaves the few that matter.

use super::clauses::{Clauses, Value};
use super::pair::Pair;
use crate::Cell;
use crate::link::Board;
use crate::link::occupancy::Occupancy;

pub(super) struct Deadlocks<'a> {
    start: &'a Board,
    allowed: Vec<Pair>,
    /// When a pair was ruled out, above its index.
    ruled_out: Vec<u64>,
    needed: Vec<Pair>,
    removed: Vec<Cell>,
}

impl<'a> Deadlocks<'a> {
    pub fn on(start: &'a Board) -> Self {
        Self { start, allowed: Vec::new(), ruled_out: Vec::new(), needed: Vec::new(), removed: Vec::new() }
    }

    /// Gives `clauses` the conflict that explains why nothing on `stuck` can move.
    pub fn blame(&mut self, stuck: &Occupancy, pairs: &[Pair], clauses: &mut Clauses) {
        let mut deadlock = stuck.clone();
        self.allowed.clear();
        self.needed.clear();
        for (index, &pair) in (0..).zip(pairs).filter(|(_, pair)| touches(pair, stuck)) {
            match (clauses.value(pair.choice), clauses.ruled_out_at(pair.choice)) {
                (Value::RuledOut, Some(when)) => self.ruled_out.push(u64::from(when) << 32 | index),
                (Value::RuledOut, None) => {}
                _ => self.allowed.push(pair),
            }
        }
        clauses.steps += pairs.len() as u64;
        self.ruled_out.sort_unstable();

        while let Some(word) = self.ruled_out.pop() {
            let pair = pairs[word as u32 as usize];
            if !touches(&pair, &deadlock) {
                continue;
            }
            self.allowed.push(pair);
            if pair.links(&deadlock, self.start) && !self.survives(pair, &mut deadlock, &mut clauses.steps) {
                self.allowed.pop();
                self.needed.push(pair);
            }
        }
        clauses
            .need_one_of(self.needed.iter().filter(|pair| touches(pair, &deadlock)).map(|pair| pair.choice));
    }

    /// Shrinks the deadlock by `escape` and all that follows, unless nothing would be left of it.
    fn survives(&mut self, escape: Pair, deadlock: &mut Occupancy, steps: &mut u64) -> bool {
        self.removed.clear();
        remove(escape, deadlock, &mut self.removed);
        loop {
            // Whatever frees a needed pair's tiles dissolves the deadlock, as that pair did.
            let dissolves = self.needed.iter().any(|pair| !touches(pair, deadlock));
            let before = self.removed.len();
            let mut tiles_left = false;
            if !dissolves {
                *steps += self.allowed.len() as u64 / 2;
                for pair in &self.allowed {
                    if !touches(pair, deadlock) {
                    } else if pair.links(deadlock, self.start) {
                        remove(*pair, deadlock, &mut self.removed);
                    } else {
                        tiles_left = true;
                    }
                }
            }
            if !tiles_left {
                for &cell in &self.removed {
                    deadlock.fill(cell);
                }
                return false;
            }
            if self.removed.len() == before {
                self.allowed.retain(|pair| touches(pair, deadlock));
                return true;
            }
        }
    }
}

#[inline]
fn touches(pair: &Pair, tiles: &Occupancy) -> bool {
    tiles.has(pair.a) | tiles.has(pair.b)
}

#[inline]
fn remove(pair: Pair, tiles: &mut Occupancy, removed: &mut Vec<Cell>) {
    for cell in [pair.a, pair.b] {
        if tiles.has(cell) {
            tiles.free(cell);
            removed.push(cell);
        }
    }
}
