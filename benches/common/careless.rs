use lianlian::link::Board;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Plays uniformly random legal moves until none is left, and returns the board that remains.
/// `watch` sees each position before a move, with the number of moves on offer.
pub fn play_out(start: &Board, seed: u64, mut watch: impl FnMut(&Board, usize)) -> Board {
    let (mut board, mut random) = (start.clone(), ChaCha8Rng::seed_from_u64(seed));
    loop {
        let moves = board.moves();
        if moves.is_empty() {
            return board;
        }
        watch(&board, moves.len());
        board.play(moves[random.next_u32() as usize % moves.len()]).unwrap();
    }
}
