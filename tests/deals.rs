#[path = "../benches/common/careless.rs"]
mod careless;
mod common;

use std::collections::HashSet;

use common::{boards, clears, drawn, exhaustively_solvable, seeded, slot};
use lianlian::Cell;
use lianlian::link::{Board, DealError, DealOptions, Difficulty, Preset, Shift, Slot};
use proptest::prelude::*;

fn sorted_faces(board: &Board) -> Vec<u8> {
    let mut faces: Vec<u8> = board.tiles().map(|(_, face)| face.number()).collect();
    faces.sort();
    faces
}

fn careless_play_clears(board: &Board, seed: u64) -> bool {
    careless::play_out(board, seed, |_, _| ()).is_cleared()
}

#[test]
fn every_preset_shift_and_difficulty_deals_a_board_that_its_solution_clears() {
    for &preset in Preset::ALL {
        for (seed, &shift) in (0..).zip(Shift::ALL) {
            for &difficulty in Difficulty::ALL {
                let deal = preset.options().shift(shift).difficulty(difficulty).deal(seed).unwrap();
                assert!(clears(&deal.board, &deal.solution), "{preset} {shift} {difficulty}");
            }
        }
    }
}

/// Released deals are frozen. A change here needs a new dealer beside the old one.
#[test]
fn seeds_give_the_deals_that_they_always_gave() {
    let mut sums = Vec::new();
    for &preset in Preset::ALL {
        let options = Difficulty::ALL
            .iter()
            .zip([Shift::None, Shift::Down, Shift::Centre])
            .map(|(&difficulty, shift)| preset.options().difficulty(difficulty).shift(shift));
        let deals = options.chain([preset.options()]).map(|options| options.deal(2026).unwrap().board);
        let faces = deals.flat_map(|board| board.tiles().collect::<Vec<_>>());
        sums.push(faces.fold(0u32, |sum, (cell, face)| {
            sum.wrapping_mul(31).wrapping_add(u32::from_le_bytes([cell.row, cell.col, face.number(), 0]))
        }));
    }
    assert_eq!(sums, [142179968, 3042809984, 811408512, 692100608, 446516224, 64635904]);
}

#[test]
fn classic_is_eighteen_pairs_in_a_symmetric_pattern_with_four_opening_moves() {
    let mut patterns = HashSet::new();
    for seed in 0..500 {
        let board = Preset::Classic.options().deal(seed).unwrap().board;
        assert_eq!((board.cols(), board.rows(), board.ring(), board.shift()), (10, 10, false, Shift::None));
        assert_eq!(sorted_faces(&board), (1..=18).flat_map(|face| [face, face]).collect::<Vec<u8>>());
        assert!(board.tiles().all(|(cell, _)| {
            board
                .face(Cell::new(9 - cell.row, cell.col))
                .and(board.face(Cell::new(cell.row, 9 - cell.col)))
                .is_some()
        }));
        assert!(board.moves().len() >= 4, "seed {seed}");
        assert!(careless_play_clears(&board, seed), "no move can spoil it");
        patterns.insert(board.tiles().map(|(cell, _)| cell).collect::<Vec<_>>());
    }
    assert_eq!(patterns.len(), 5);
}

#[test]
fn no_face_favours_a_place() {
    let mut counts = [0.0f64; 18];
    for seed in 0..3600 {
        let board = Preset::Classic.options().deal(seed).unwrap().board;
        counts[usize::from(board.tiles().next().unwrap().1.number()) - 1] += 1.0;
    }
    let chi_squared: f64 = counts.iter().map(|count| (count - 200.0).powi(2) / 200.0).sum();
    assert!(chi_squared < 40.8, "{chi_squared} is past p = 0.001 for 17 degrees of freedom");
}

#[test]
fn normal_deals_open_with_9_to_14_moves_and_hardly_any_side_by_side() {
    let moves: Vec<_> =
        (0..300).flat_map(|seed| Preset::Shisen.options().deal(seed).unwrap().board.moves()).collect();
    assert!((9 * 300..=14 * 300).contains(&moves.len()), "{}", moves.len());
    let beside = moves
        .iter()
        .map(|pair| pair.cells())
        .filter(|[a, b]| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1);
    assert!(beside.count() < 300);
}

#[test]
fn difficulties_are_well_apart() {
    for shift in [Shift::None, Shift::Down] {
        let cleared = |difficulty| {
            let boards = (0..50).map(|seed| {
                Preset::Shisen.options().shift(shift).difficulty(difficulty).deal(seed).unwrap().board
            });
            boards
                .map(|board| (0..4).filter(|&seed| careless_play_clears(&board, seed)).count())
                .sum::<usize>()
                / 2
        };
        let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(cleared);
        assert!(easy >= normal + 10 && normal >= hard + 30, "{shift}: {easy}% {normal}% {hard}%");
    }
}

#[test]
fn sizes_from_the_least_to_the_most_and_an_odd_cell_stays_empty() {
    for (cols, rows, faces) in [(1, 2, 1), (2, 1, 1), (3, 3, 4), (1, 47, 9), (7, 5, 3), (48, 48, 255)] {
        for (&shift, ring) in Shift::ALL.iter().flat_map(|shift| [(shift, true), (shift, false)]) {
            let deal = DealOptions::new(cols, rows, faces).shift(shift).ring(ring).deal(3).unwrap();
            assert_eq!(deal.board.tiles().count(), cols * rows / 2 * 2);
            assert!(clears(&deal.board, &deal.solution));
            let counts: Vec<usize> =
                sorted_faces(&deal.board).chunk_by(|a, b| a == b).map(<[u8]>::len).collect();
            assert!(
                counts.len() == usize::from(faces)
                    && counts.iter().all(|count| count % 2 == 0 && counts[0] - count <= 2)
            );
        }
    }
}

#[test]
fn what_cannot_be_dealt_says_why() {
    let shaped = |rows| DealOptions::shaped(drawn(rows, false, Shift::None), 1).deal(0).unwrap_err();
    assert_eq!(DealOptions::new(2, 2, 3).deal(0), Err(DealError::Faces { faces: 3, pairs: 2 }));
    assert_eq!(shaped("ooo#o"), DealError::SealedOff(Cell::new(0, 4)));
    assert!(matches!(shaped("o#... .#.#. ...#o"), DealError::Stranded(_)));
}

#[test]
fn a_reshuffle_moves_tiles_only_where_walls_demand_it() {
    for rows in ["A#... .#.#. ...#A", "A.#.A"] {
        let deal = drawn(rows, false, Shift::None).reshuffle(0).unwrap();
        assert!(clears(&deal.board, &deal.solution));
    }
    let crossed = drawn("AB. BA.", false, Shift::None);
    assert!(
        crossed.reshuffle(0).unwrap().board.tiles().map(|tile| tile.0).eq(crossed.tiles().map(|tile| tile.0))
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_reshuffle_keeps_the_tiles_and_can_be_won(board in boards(12, 9, 9), seed: u64) {
        let Ok(deal) = board.reshuffle(seed) else {
            let spare = board.slots().filter(|&(_, slot)| slot == Slot::Empty).count();
            prop_assert!(spare * 8 < board.slots().count(), "there was room to move tiles");
            return Ok(());
        };
        prop_assert!(clears(&deal.board, &deal.solution));
        prop_assert_eq!(sorted_faces(&deal.board), sorted_faces(&board));
    }

    #[test]
    fn a_layout_is_dealt_whenever_it_can_be(layout in boards(5, 4, 1), seed: u64) {
        // Deals start settled, so only layouts that do not slide are compared.
        let layout = layout.with_rules(layout.ring(), Shift::None);
        let possible = !layout.is_cleared() && exhaustively_solvable(&layout, &mut Default::default());
        prop_assert_eq!(DealOptions::shaped(layout, 1).deal(seed).is_ok(), possible);
    }
}

#[test]
fn large_boards_with_many_walls_are_dealt() {
    for (seed, &shift) in (0..).zip(Shift::ALL) {
        let wall = |row: u64, col: u64| (row * 7 + col * 3 + seed).is_multiple_of(5);
        let rows: Vec<Vec<Slot>> = (0..20)
            .map(|row| (0..30).map(|col| slot(if wall(row, col) { -1 } else { 1 })).collect())
            .collect();
        let deal = DealOptions::shaped(Board::new(&rows, true, shift).unwrap(), 36).deal(seed).unwrap();
        assert!(clears(&deal.board, &deal.solution), "{shift}");
    }
}
