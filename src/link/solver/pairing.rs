//! The search without shifts. Removing tiles only ever opens paths and thaws ice, so the order of moves
//! does not matter: only how each face's tiles pair up.

use super::budget::Budget;
use super::clauses::{Choice, Clauses, Value};
use super::deadlock::Deadlocks;
use super::pair::Pair;
use super::verdict::Verdict;
use crate::Cell;
use crate::link::occupancy::Occupancy;
use crate::link::{Board, Move};

/// Past this many possible pairs, their bookkeeping would break the memory limit.
const MAX_PAIRS: usize = 150_000;

pub(super) fn fits(board: &Board) -> bool {
    let pairs = |&tiles: &u16| usize::from(tiles) * usize::from(tiles.saturating_sub(1)) / 2;
    board.face_counts().iter().map(pairs).sum::<usize>() <= MAX_PAIRS
}

pub(super) fn search(board: &Board, budget: &mut Budget) -> Verdict {
    let mut search = Search::new(board);
    let mut deadlocks = Deadlocks::on(board);
    let mut conflicts = 0u64;
    let mut next_restart = 30;
    while budget.spend(std::mem::take(&mut search.clauses.steps) + 1) {
        if search.clauses.propagate() {
            if search.advance() {
                continue;
            }
            if search.played.len() == search.pairs_to_play {
                return Verdict::Solvable(search.played);
            }
            deadlocks.blame(&search.blocked, &search.pairs, &mut search.clauses);
        }
        if !search.clauses.learn() {
            return Verdict::Impossible;
        }
        conflicts += 1;
        if conflicts >= next_restart || search.clauses.is_crowded() {
            search.clauses.restart();
            next_restart = conflicts + 30 + conflicts / 8;
        }
        search.take_back_undecided();
    }
    Verdict::Unknown
}

struct Search<'a> {
    start: &'a Board,
    pairs: Vec<Pair>,
    clauses: Clauses,
    blocked: Occupancy,
    pairs_to_play: usize,
    played: Vec<Move>,
    /// How many moves had been played when each decision was made.
    played_before: Vec<usize>,
    /// Pairs still in question that did not link when last tried.
    waiting: Vec<Pair>,
    /// Pairs still in question that link.
    ready: Vec<Pair>,
    /// For a choice of two pairs, that both link. Making it clears the face, which cannot be wrong.
    ready_pairs: Vec<u8>,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board) -> Self {
        let mut tiles: Vec<(u8, Cell)> = board.tiles().map(|(cell, face)| (face.number(), cell)).collect();
        tiles.sort_by_key(|&(face, _)| face);
        let faces = || tiles.chunk_by(|one, other| one.0 == other.0);
        let choices = faces().map(|face| choice_count(face.len())).sum();
        let mut clauses = Clauses::new(choices);
        let mut pairs = Vec::with_capacity(choices * 2);
        let mut first = 0;
        for face in faces() {
            let count = face.len();
            let choice = |i: usize, j: usize| (first + choice_of(count, i.min(j), i.max(j))) as Choice;
            for j in 0..count {
                pairs.extend((0..j).map(|i| Pair { a: face[i].1, b: face[j].1, choice: choice(i, j) }));
                // With four tiles or two, the first tile's partner settles the rest.
                if j == 0 || count > 4 {
                    clauses.add_group((0..count).filter(|&i| i != j).map(|i| choice(i, j)));
                }
            }
            first += choice_count(count);
        }
        Self {
            start: board,
            waiting: pairs.clone(),
            pairs,
            clauses,
            blocked: board.blocked.clone(),
            pairs_to_play: tiles.len() / 2,
            played: Vec::with_capacity(tiles.len() / 2),
            played_before: Vec::new(),
            ready: Vec::new(),
            ready_pairs: vec![0; choices],
        }
    }

    /// Plays what is decided and links, or else makes one decision. False if neither can be done.
    fn advance(&mut self) -> bool {
        loop {
            let mut safe = None;
            let mut at = 0;
            self.clauses.steps += self.ready.len() as u64;
            while let Some(&pair) = self.ready.get(at) {
                match self.clauses.value(pair.choice) {
                    Value::Open if self.ready_pairs[pair.choice as usize] == 2 => safe = Some(pair.choice),
                    Value::Open => {}
                    settled => {
                        if settled == Value::Made {
                            self.play(pair);
                        }
                        self.ready.swap_remove(at);
                        continue;
                    }
                }
                at += 1;
            }
            if let Some(choice) = safe {
                self.decide(choice);
                return true;
            }
            if !self.sweep() {
                break;
            }
        }
        let blame = |pair: &&Pair| self.clauses.blame(pair.choice).to_bits();
        let Some(&riskiest) = self.ready.iter().max_by_key(blame) else { return false };
        self.decide(riskiest.choice);
        true
    }

    /// Tries the waiting pairs. True if that played a move or made a decision safe.
    fn sweep(&mut self) -> bool {
        let mut kept = 0;
        let mut progress = false;
        self.clauses.steps += self.waiting.len() as u64 / 2;
        for at in 0..self.waiting.len() {
            let pair = self.waiting[at];
            let value = self.clauses.value(pair.choice);
            if value == Value::RuledOut {
                continue;
            }
            if !pair.links(&self.blocked, self.start) {
                self.waiting[kept] = pair;
                kept += 1;
            } else if value == Value::Made {
                self.play(pair);
                progress = true;
            } else {
                self.ready.push(pair);
                self.ready_pairs[pair.choice as usize] += 1;
                progress |= self.ready_pairs[pair.choice as usize] == 2;
            }
        }
        self.waiting.truncate(kept);
        progress
    }

    fn decide(&mut self, choice: Choice) {
        self.played_before.push(self.played.len());
        self.clauses.decide(choice);
    }

    fn play(&mut self, pair: Pair) {
        self.blocked.free(pair.a);
        self.blocked.free(pair.b);
        self.played.push(Move::new(pair.a, pair.b));
    }

    /// Puts back the tiles that left after decisions which the clauses have since taken back.
    fn take_back_undecided(&mut self) {
        let level = self.clauses.level();
        for cell in self.played.drain(self.played_before[level]..).flat_map(Move::cells) {
            self.blocked.fill(cell);
        }
        self.played_before.truncate(level);
        self.ready.clear();
        self.ready_pairs.fill(0);
        self.waiting.clear();
        self.waiting
            .extend(self.pairs.iter().filter(|pair| self.blocked.has(pair.a) & self.blocked.has(pair.b)));
        self.clauses.steps += self.pairs.len() as u64 / 2;
    }
}

fn choice_count(tiles: usize) -> usize {
    if tiles == 4 { 3 } else { tiles * (tiles - 1) / 2 }
}

/// Numbers the pair of tiles `i < j`. Of four tiles, a pair and the other two share a number.
fn choice_of(tiles: usize, i: usize, j: usize) -> usize {
    if tiles == 4 { (i ^ j) - 1 } else { j * (j - 1) / 2 + i }
}
