use lianlian::memory::{Game, Players, Settings, Status, Strength};

/// The first player's lead in pairs.
pub fn duel(players: [Strength; 2], (cols, rows): (u8, u8), seed: u64) -> i64 {
    let mut game = Game::deal(Settings::free(cols, rows, Players::Together(2)), seed).unwrap();
    game.start(0);
    for pick in 0..5000 {
        if game.status(0) == Status::Finished {
            return game.pairs_of(0) as i64 - game.pairs_of(1) as i64;
        }
        let cell = players[usize::from(game.player())].choose(&game, seed << 16 | pick).unwrap();
        game.pick(cell, 0);
    }
    panic!("{players:?} stalled on seed {seed}");
}
