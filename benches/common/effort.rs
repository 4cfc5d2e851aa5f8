use lianlian::link::{Game, Level, Settings};

use super::careless::play_out;

/// How many tiles a player looks at to clear a level: before each move, the tiles left over the moves on
/// offer. Play is random, with a reshuffle whenever it is stuck.
pub fn of(level: Level, deals: u64) -> f64 {
    let mut looks = 0.0;
    for seed in 0..deals {
        let mut board = Game::deal(Settings::journey(level), seed).unwrap().board().clone();
        for round in 0.. {
            let left = play_out(&board, seed * 100 + round, |board, offered| {
                looks += board.tiles().count() as f64 / offered as f64;
            });
            if left.is_cleared() {
                break;
            }
            board = left.reshuffle(round).unwrap().board;
        }
    }
    looks / deals as f64
}
