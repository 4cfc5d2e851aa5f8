use lianlian::link::Level;

const DEALS: u64 = 60;

/// How many tiles a player looks at to clear a level: before each move, the tiles left over the moves on
/// offer. Play is random, with a reshuffle whenever it is stuck.
pub fn of(level: Level) -> f64 {
    let mut looks = 0.0;
    for seed in 0..DEALS {
        let mut board = level.options().deal(seed).unwrap().board;
        for round in 0.. {
            let playout = board.play_randomly(seed * 100 + round);
            for (&pair, &offered) in playout.moves.iter().zip(&playout.offered) {
                looks += board.tiles().count() as f64 / f64::from(offered);
                board.play(pair).unwrap();
            }
            if playout.cleared {
                break;
            }
            board = board.reshuffle(round).unwrap().board;
        }
    }
    looks / DEALS as f64
}
