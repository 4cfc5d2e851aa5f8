use lianlian::matching::{Drill, DrillOptions};
use lianlian::{Face, Millis};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub const CARDS: usize = 24;
const ROUND: Millis = 300_000;

/// After a miss, each takes the answer that it shows.
#[derive(Clone, Copy, Debug)]
pub struct Pupil {
    /// How many of the cards they know at first. They pair those first, and guess the others.
    pub knows: usize,
    /// The chance in percent that they remember an answer that they were shown.
    pub learns: u32,
    /// Their time for a pair, be it known or guessed.
    pub pace: Millis,
}

pub const TAPPER: Pupil = Pupil { knows: 0, learns: 0, pace: 300 };

/// Their points after a class game of five minutes.
pub fn score(pupil: Pupil, seed: u64) -> usize {
    let mut drill = Drill::deal(DrillOptions { cards: CARDS, per_board: 6, goal: None }, seed).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut known: Vec<Face> = (1..=pupil.knows as u8).filter_map(Face::new).collect();
    let mut now = pupil.pace;
    while now < ROUND {
        let board = drill.game().board().unwrap();
        let shown = drill.game().last_miss().map(|(front, _)| front);
        let mut any = |faces: Vec<Face>| faces[rng.next_u32() as usize % faces.len()];
        let (front, back) = match shown.or_else(|| board.fronts().find(|face| known.contains(face))) {
            Some(face) => (face, face),
            None => (any(board.fronts().collect()), any(board.backs().collect())),
        };
        if !drill.try_pair(front, back, now).unwrap().is_right && rng.next_u32() % 100 < pupil.learns {
            known.push(front);
        }
        now += drill.game().lock_left(now) + pupil.pace;
    }
    drill.score()
}

/// Their mean score, and the percentage of the rounds in which they have more than the tapper.
pub fn against_tapper(pupil: Pupil, rounds: u64) -> (f64, f64) {
    let scores: Vec<_> = (0..rounds).map(|seed| (score(pupil, seed), score(TAPPER, rounds + seed))).collect();
    let total: usize = scores.iter().map(|(own, _)| own).sum();
    let wins = scores.iter().filter(|(own, tapper)| own > tapper).count();
    (total as f64 / rounds as f64, 100.0 * wins as f64 / rounds as f64)
}
