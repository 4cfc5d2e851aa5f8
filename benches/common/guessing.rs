use lianlian::matching::{Game, Group, Status};
use lianlian::{Face, Millis};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub const PAIRS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// The percentage of the cards whose back they know. They guess the others.
    pub knows: u32,
    /// Their time for a pair, be it known or guessed.
    pub pace: Millis,
    /// Whether they take the answer that a miss shows.
    pub follows_answer: bool,
}

/// Their mean time in seconds, and the percentage of their answers that were right.
pub fn simulate(player: Player, games: u64) -> (f64, f64) {
    let played: Vec<Game> = (0..games).map(|seed| play(player, seed)).collect();
    let time: Millis = played.iter().map(|game| game.elapsed(0)).sum();
    let right: usize = played.iter().map(Game::right_answers).sum();
    (time as f64 / 1000.0 / games as f64, 100.0 * right as f64 / (PAIRS as f64 * games as f64))
}

fn play(player: Player, seed: u64) -> Game {
    let mut game = Game::deal(&[Group { asked: PAIRS, spare: 4, per_board: 6 }], seed).unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let is_known: Vec<bool> = (0..=PAIRS).map(|_| rng.next_u32() % 100 < player.knows).collect();
    let mut any = |faces: Vec<Face>| faces[rng.next_u32() as usize % faces.len()];
    let mut now = 0;
    game.start(now);
    while game.status() == Status::Playing {
        let board = game.board().unwrap();
        let shown = game.last_miss().filter(|_| player.follows_answer).map(|(front, _)| front);
        let sure = shown.or_else(|| board.fronts().find(|face| is_known[usize::from(face.number())]));
        let (front, back) = match sure {
            Some(face) => (face, face),
            None => (any(board.fronts().collect()), any(board.backs().collect())),
        };
        now += game.lock_left(now) + player.pace;
        game.try_pair(front, back, now).unwrap();
    }
    game
}
