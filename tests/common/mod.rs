#![allow(dead_code, reason = "each test program uses some of it")]

use lianlian::link::{Board, Move, Shift, Slot};
use lianlian::{Cell, Face};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn slot(number: i64) -> Slot {
    if number < 0 { Slot::Wall } else { Face::new(number as u8).map_or(Slot::Empty, Slot::Tile) }
}

/// Rows parted by spaces, a character a cell.
pub fn drawn(rows: &str, ring: bool, shift: Shift) -> Board {
    let mark = |byte| {
        slot(match byte {
            b'.' => 0,
            b'#' => -1,
            face => face.into(),
        })
    };
    Board::new(&rows.split(' ').map(|row| row.bytes().map(mark).collect()).collect::<Vec<_>>(), ring, shift)
        .unwrap()
}

pub fn pair([a, b, c, d]: [u8; 4]) -> Move {
    Move::new(Cell::new(a, b), Cell::new(c, d))
}

pub fn clears(board: &Board, moves: &[Move]) -> bool {
    let mut board = board.clone();
    moves.iter().all(|&pair| board.play(pair).is_ok()) && board.is_cleared()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Any board up to this size, unsettled, in which every face has an even count.
pub fn boards(cols: usize, rows: usize, faces: i64) -> impl Strategy<Value = Board> {
    (1..=cols, 1..=rows, 1..=faces, 0..40usize, 0..25usize, any::<bool>(), 0..20usize).prop_flat_map(
        |(cols, rows, faces, gaps, walls, ring, shift)| {
            let cells = cols * rows;
            let (walls, pairs) = (cells * walls / 100, cells * (100 - gaps - walls) / 200);
            let mut numbers: Vec<i64> = (1..=faces)
                .cycle()
                .take(pairs)
                .flat_map(|face| [face, face])
                .chain(vec![-1; walls])
                .collect();
            numbers.resize(cells, 0);
            let shift = Shift::ALL.get(shift).copied().unwrap_or(Shift::None);
            Just(numbers).prop_shuffle().prop_map(move |numbers| {
                let rows: Vec<Vec<Slot>> = numbers
                    .chunks(cols)
                    .map(|row| row.iter().map(|&number| slot(number)).collect())
                    .collect();
                Board::new(&rows, ring, shift).unwrap()
            })
        },
    )
}

/// Tries every order of moves.
pub fn exhaustively_solvable(board: &Board, lost: &mut std::collections::HashSet<Vec<(Cell, Face)>>) -> bool {
    let after = |pair| {
        let mut next = board.clone();
        next.play(pair).unwrap();
        next
    };
    board.is_cleared()
        || lost.insert(board.tiles().collect())
            && board.moves().into_iter().any(|pair| exhaustively_solvable(&after(pair), lost))
}
