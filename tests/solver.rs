mod common;

use common::{boards, clears, drawn, exhaustively_solvable, seeded};
use lianlian::link::{Budget, DealOptions, Preset, Shift, Verdict, solve};
use proptest::prelude::*;

fn decide(board: &lianlian::link::Board) -> bool {
    match solve(board, Budget::steps(500_000_000)) {
        Verdict::Solvable(moves) => {
            assert!(clears(board, &moves));
            true
        }
        verdict => {
            assert_eq!(verdict, Verdict::Impossible);
            false
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn it_agrees_with_exhaustive_search(board in boards(6, 4, 6)) {
        prop_assert_eq!(decide(&board), exhaustively_solvable(&board, &mut Default::default()));
    }
}

/// Tight boards, where the searches learn and prune the most.
#[test]
fn it_agrees_with_exhaustive_search_on_full_boards_without_a_ring() {
    let mut solvable = 0;
    for seed in 0..1200 {
        let shift = if seed % 2 == 0 { Shift::None } else { Shift::ALL[seed as usize / 2 % 13] };
        let board = DealOptions::new(6, 4 + seed as usize % 3 / 2, 7 + (seed / 3 % 3) as u8)
            .ring(false)
            .shift(shift)
            .scatter(seed)
            .unwrap();
        // `decide` replays a solution, so only a proof of the opposite needs a second opinion.
        let verdict = decide(&board);
        assert!(verdict || !exhaustively_solvable(&board, &mut Default::default()), "seed {seed}");
        solvable += u32::from(verdict);
    }
    assert!((200..1100).contains(&solvable), "{solvable}");
}

#[test]
fn every_deal_is_found_solvable() {
    for seed in 0..300 {
        assert!(decide(
            &Preset::Shisen
                .options()
                .difficulty(lianlian::link::Difficulty::ALL[1])
                .ring(seed % 2 == 0)
                .deal(seed)
                .unwrap()
                .board
        ));
    }
}

#[test]
fn odd_counts_and_sealed_rooms_are_impossible() {
    assert!(!decide(&drawn("AAB", true, Shift::None)));
    assert!(!decide(&drawn(
        "AAAAAAAAA#AAAAAAAAA AAAAAAAAA#AAAAAAAAA AAAAAAAAA#AAAAAAAAA",
        false,
        Shift::Down
    )));
}

#[test]
fn the_largest_boards_are_solved_with_any_number_of_tiles_a_face() {
    for faces in [1, 7, 36] {
        assert!(decide(&DealOptions::new(48, 48, faces).scatter(1).unwrap()));
    }
}

#[test]
fn a_spent_budget_gives_unknown() {
    for shift in [Shift::None, Shift::Left] {
        let board = Preset::ShisenHuge.options().shift(shift).deal(1).unwrap().board;
        assert_eq!(solve(&board, Budget::steps(10)), Verdict::Unknown);
        assert_eq!(solve(&board, Budget::steps(u64::MAX).or_until(&|| true)), Verdict::Unknown);
    }
}
