use std::collections::VecDeque;

use lianlian::Cell;
use lianlian::link::{Clock, Game, Level, Move, Settings, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// How many veiled faces the player keeps in mind. A further one pushes out the oldest.
const RECALLED: usize = 4;

/// What a level takes, on average, of a player who makes any move that they can see.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub pairs: f64,
    /// Tiles looked at: for each move, the tiles left over the moves that can be seen.
    pub looks: f64,
    /// Veils lifted in search of a move.
    pub peeks: f64,
}

impl Effort {
    /// A model, not a measurement of people. Without peeks it gives the first 32 levels' times to within ten seconds.
    pub fn seconds(self) -> f64 {
        15.0 + 1.3 * self.pairs + 0.15 * self.looks + 1.5 * self.peeks
    }
}

/// The player reshuffles whenever the board is stuck.
pub fn of(level: Level, deals: u64) -> Effort {
    let mut sum = Effort::default();
    for seed in 0..deals {
        let dealt = Game::deal(Settings::journey(level), seed).unwrap();
        let mut game =
            Game::new(Settings::free(Clock::None), dealt.board().clone()).with_veils(dealt.first_veils());
        game.start(0);
        for round in 0.. {
            let random = ChaCha8Rng::seed_from_u64(seed * 100 + round);
            Player { game: &mut game, random, recalled: VecDeque::new() }.play_out(&mut sum);
            if game.board().is_cleared() {
                break;
            }
            game.shuffle(round, 0).unwrap_or_else(|why| panic!("{level:?}, seed {seed}: {why}"));
        }
    }
    let [pairs, looks, peeks] = [sum.pairs, sum.looks, sum.peeks].map(|total| total / deals as f64);
    Effort { pairs, looks, peeks }
}

struct Player<'a> {
    game: &'a mut Game,
    random: ChaCha8Rng,
    recalled: VecDeque<Tile>,
}

impl Player<'_> {
    fn play_out(&mut self, effort: &mut Effort) {
        while let moves @ [_, ..] = &self.game.board().moves()[..] {
            let is_seen = |pair: &Move| pair.cells().into_iter().all(|cell| self.knows(cell));
            let seen: Vec<Move> = moves.iter().copied().filter(is_seen).collect();
            if seen.is_empty() {
                self.peek();
                effort.peeks += 1.0;
                continue;
            }
            effort.pairs += 1.0;
            effort.looks += self.game.board().tiles().count() as f64 / seen.len() as f64;
            let pair = self.any(&seen);
            let gone = pair.cells().map(|cell| self.game.tile(cell));
            self.recalled.retain(|&tile| !gone.contains(&Some(tile)));
            self.game.play(pair, 0).unwrap();
        }
    }

    fn knows(&self, cell: Cell) -> bool {
        !self.game.is_veiled(cell) || self.game.tile(cell).is_some_and(|tile| self.recalled.contains(&tile))
    }

    /// Any veil but those in mind, whether or not a path could reach it.
    fn peek(&mut self) {
        let board = self.game.board();
        let unknown: Vec<Cell> = board
            .tiles()
            .map(|(cell, _)| cell)
            .filter(|&cell| !self.knows(cell) && !board.is_frozen(cell))
            .collect();
        let cell = self.any(&unknown);
        self.recalled.truncate(RECALLED - 1);
        self.recalled.push_front(self.game.tile(cell).unwrap());
    }

    fn any<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.random.next_u32() as usize % among.len()]
    }
}
