//! Hints once the player has left the known solution.

mod common;

use common::exhaustively_solvable;
use lianlian::link::{Advice, Clock, DealOptions, Difficulty, Game, Settings, Shift};

/// After `count` moves, each the last that is on offer.
fn strayed(options: DealOptions, seed: u64, count: usize) -> Game {
    let mut game = Game::dealt(Settings::free(Clock::None), options.deal(seed).unwrap());
    game.start(0);
    for _ in 0..count {
        game.board().moves().pop().into_iter().for_each(|pair| game.play(pair, 0).unwrap());
    }
    game
}

#[test]
fn the_largest_board_is_repaired_from_a_save() {
    for shift in [Shift::None, Shift::Down] {
        let mut game = strayed(DealOptions::new(48, 48, 255).shift(shift), 1, 3);
        assert!(game.solution().is_none(), "{shift}");
        let study = Game::load(&game.save(0)).unwrap().study(40_000_000);
        assert_eq!(study.promising, None);
        assert!(matches!(game.advise(study), Advice::Play(_)), "{shift}");
    }
}

#[test]
fn large_boards_are_mended_after_many_moves_off_the_solution() {
    let large = DealOptions::new(48, 48, 255);
    for options in [large.clone(), large.clone().ice(100), large.shift(Shift::Down)] {
        let mut game = strayed(options, 1, 25);
        assert!(matches!(game.advise(game.study(5_000_000)), Advice::Play(_)));
    }
}

#[test]
fn an_undecided_position_still_has_a_legal_move_and_a_way_back() {
    let mut game = strayed(DealOptions::new(48, 48, 255).shift(Shift::Down), 2, 25);
    for steps in [0, 1000, 100_000] {
        let study = game.study(steps);
        assert!(game.board().moves().contains(&study.promising.unwrap()), "{steps}");
        assert!(matches!(game.advise(study), Advice::Unsure { rewind: Some(1..=25) }));
    }
}

#[test]
fn advice_agrees_with_exhaustive_search_under_every_shift() {
    let mut lost = 0;
    for seed in 0..260 {
        let shift = Shift::ALL[seed as usize % Shift::ALL.len()];
        let mut game =
            strayed(DealOptions::new(6, 4, 6).ring(false).shift(shift).difficulty(Difficulty::Hard), seed, 6);
        let is_winnable = exhaustively_solvable(game.board(), &mut Default::default());
        match game.advise(game.study(10_000_000)) {
            Advice::Play(_) => assert!(is_winnable, "seed {seed}"),
            Advice::Lost { rewind: Some(_) } if !is_winnable => lost += 1,
            advice => panic!("seed {seed}: {advice:?}"),
        }
    }
    assert!(lost > 10, "{lost}");
}
