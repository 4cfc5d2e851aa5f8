//! Ice and veils, through the engine.

#[path = "../benches/common/careless.rs"]
mod careless;
mod common;

use common::{boards, clears, drawn, exhaustively_solvable, pair, seeded};
use lianlian::link::{
    Board, BoardError, Budget, Clock, DealError, DealOptions, Difficulty, Game, Hand, Move, MoveError, Pick,
    Preset, Settings, Shift, Verdict, solve,
};
use lianlian::{Cell, CodeError};
use proptest::prelude::*;

fn icy(rows: &str, ice: &[[u8; 2]]) -> Board {
    drawn(rows, false, Shift::None).with_ice(ice.iter().map(|&[row, col]| Cell::new(row, col))).unwrap()
}

fn frozen_boards(cols: usize, rows: usize, faces: i64) -> impl Strategy<Value = Board> {
    (boards(cols, rows, faces), any::<[u32; 2]>()).prop_map(|(board, [one, other])| {
        let ice = board.tiles().enumerate().filter(|(at, _)| (one & other) >> (at % 32) & 1 == 1);
        board.with_rules(board.ring(), Shift::None).with_ice(ice.map(|(_, tile)| tile.0)).unwrap()
    })
}

fn decide(board: &Board) -> bool {
    match solve(board, Budget::steps(500_000_000)) {
        Verdict::Solvable(moves) => assert!(clears(board, &moves)),
        Verdict::Impossible => return false,
        Verdict::Unknown => panic!("undecided"),
    }
    true
}

fn started(options: DealOptions, seed: u64) -> Game {
    let mut game = Game::dealt(Settings::free(Clock::CountUp), options.deal(seed).unwrap());
    game.start(0);
    game
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_solver_agrees_with_exhaustive_search(board in frozen_boards(6, 4, 6)) {
        prop_assert_eq!(decide(&board), exhaustively_solvable(&board, &mut Default::default()));
    }

    #[test]
    fn the_moves_are_those_without_ice_less_the_frozen(board in frozen_boards(9, 7, 8)) {
        let mut bare = board.with_rules(board.ring(), Shift::Down).moves();
        bare.retain(|pair| !pair.cells().iter().any(|&cell| board.is_frozen(cell)));
        prop_assert_eq!(board.moves(), bare);
    }
}

/// Few faces on tight boards, where the search has choices to learn from.
#[test]
fn no_impossible_is_false_on_full_boards() {
    let mut solvable = 0;
    for seed in 0..1500 {
        let board = DealOptions::new(6, 4, 4 + (seed % 4) as u8).ring(seed % 3 == 0).scatter(seed).unwrap();
        let ice = board.tiles().zip(seed..).filter(|(_, at)| (at * at + seed / 7) % 5 < 2);
        let board = board.clone().with_ice(ice.map(|(tile, _)| tile.0)).unwrap();
        let verdict = decide(&board);
        assert!(verdict || !exhaustively_solvable(&board, &mut Default::default()), "seed {seed}");
        solvable += u32::from(verdict);
    }
    assert!((300..1350).contains(&solvable), "{solvable}");
}

#[test]
fn every_frozen_deal_has_its_ice_and_is_found_solvable() {
    for (&preset, seed) in Preset::ALL.iter().flat_map(|preset| (0..24).map(move |seed| (preset, seed))) {
        let half = preset.options().scatter(0).unwrap().tiles().count() / 2;
        let ice = [1, half / 4, half, 12][seed as usize % 4];
        let deal =
            preset.options().difficulty(Difficulty::ALL[seed as usize % 3]).ice(ice).deal(seed).unwrap();
        assert_eq!(deal.board.ice().count(), ice);
        assert!(clears(&deal.board, &deal.solution) && decide(&deal.board), "{preset} {seed}");
    }
}

#[test]
fn a_board_with_too_many_pairs_for_the_pairing_search_minds_its_ice() {
    assert!(decide(&DealOptions::new(48, 48, 7).ice(600).deal(1).unwrap().board));
}

#[test]
fn only_a_neighbour_that_leaves_thaws_a_tile() {
    let mut board = icy("AAB. ..CB ..C.", &[[0, 2], [1, 2]]);
    assert_eq!(board.clone().play(pair([1, 2, 2, 2])), Err(MoveError::Frozen));
    board.play(pair([0, 0, 0, 1])).unwrap();
    assert!(board.ice().eq([Cell::new(1, 2)]), "a corner is no neighbour");
    assert!(!decide(&icy("AA", &[[0, 0]])), "nor does a twin thaw it by leaving with it");
}

#[test]
fn ice_that_cannot_be_is_refused_by_name() {
    let options = Preset::Classic.options();
    assert_eq!(
        options.clone().ice(2).shift(Shift::Up).deal(1),
        Err(BoardError::IceWithShift(Shift::Up).into())
    );
    assert!(matches!(
        options.clone().ice(35).deal(1),
        Err(DealError::TooMuchIce { asked: 35, most: 18..35 })
    ));
    assert_eq!(options.clone().ice(0).deal(1), options.deal(1));
    for cell in [Cell::new(0, 1), Cell::new(64, 0)] {
        assert_eq!(drawn("A.A", true, Shift::None).with_ice([cell]), Err(BoardError::IceWithoutTile(cell)));
    }
    assert_eq!(icy("AA", &[[0, 0]]).reshuffle(1), Err(DealError::FrozenIn));
}

#[test]
fn a_shuffle_leaves_the_ice_and_moves_other_tiles_to_it_if_need_be() {
    for seed in 0..40 {
        for board in
            [icy("AB.A ...B", &[[0, 0], [0, 1]]), Preset::Full.options().ice(30).deal(seed).unwrap().board]
        {
            let deal = board.reshuffle(seed).unwrap();
            assert!(deal.board.ice().eq(board.ice()) && clears(&deal.board, &deal.solution));
        }
    }
}

/// A race has no undo, and relies on this.
#[test]
fn with_an_eighth_frozen_every_stuck_board_can_be_shuffled() {
    let mut shuffles = 0;
    for (preset, seed) in [Preset::Classic, Preset::ShisenSmall].into_iter().cycle().zip(0..3000) {
        let tiles = preset.options().scatter(0).unwrap().tiles().count();
        let mut board = preset.options().ice(tiles / 8).deal(seed).unwrap().board;
        loop {
            board = careless::play_out(&board, seed, |_, _| ());
            if board.is_cleared() {
                break;
            }
            (board, shuffles) = (board.reshuffle(seed).unwrap().board, shuffles + 1);
        }
    }
    assert!(shuffles > 100, "{shuffles}");
}

#[test]
fn a_frozen_tile_leaves_the_hand_as_it_is_and_undo_freezes_again() {
    let mut game = Game::new(Settings::free(Clock::None), icy("AABB", &[[0, 2]]));
    let (mut hand, at) = (Hand::default(), |col| Cell::new(0, col));
    game.start(0);
    assert_eq!([0, 2].map(|col| hand.pick(&mut game, at(col), 0)), [Pick::Held, Pick::Frozen]);
    assert!(matches!(hand.pick(&mut game, at(1), 0), Pick::Linked(_)) && !game.board().is_frozen(at(2)));
    game.undo(0).unwrap();
    assert!(game.board().is_frozen(at(2)));
}

#[test]
fn a_veil_changes_no_deal_and_follows_its_tile() {
    let options = Preset::ShisenSmall.options().shift(Shift::Centre);
    let mut game = started(options.clone().veils(20), 3);
    assert_eq!((game.board(), game.first_veils().count()), (&options.deal(3).unwrap().board, 20));
    let veiled: Vec<_> = game.first_veils().map(|cell| game.tile(cell)).collect();
    for turn in 0..30 {
        if turn == 9 {
            game.shuffle(1, 0).unwrap();
        }
        game.play(game.solution().unwrap()[0], 0).unwrap();
        assert!(
            game.board().tiles().all(|(cell, _)| game.is_veiled(cell) == veiled.contains(&game.tile(cell)))
        );
    }
}

#[test]
fn saves_challenges_and_restarts_keep_both() {
    let mut game = started(Preset::ShisenSmall.options().ice(20).veils(9), 5);
    let moves: Vec<Move> = game.solution().unwrap()[..4].to_vec();
    moves.into_iter().for_each(|pair| game.play(pair, 100).unwrap());
    game.shuffle(1, 200).unwrap();
    let covers =
        |game: &Game| (game.first_board().ice().collect::<Vec<_>>(), game.first_veils().collect::<Vec<_>>());
    for read in [game.save(300), game.share(300)].map(|code| Game::load(&code).unwrap()) {
        assert_eq!((read.board(), covers(&read)), (game.board(), covers(&game)));
    }
    for other in [game.again(), game.deal_again(2).unwrap(), game.replay(2).unwrap()] {
        assert_eq!(covers(&other), covers(&game));
    }
    assert_eq!(lianlian::memory::Game::load(&game.save(0)).err(), Some(CodeError::OtherGame));
}

#[test]
fn every_game_is_written_as_version_2() {
    let options = Preset::Classic.options();
    let starts = [options.clone(), options.clone().ice(1), options.veils(1)]
        .map(|options| started(options, 1).save(0));
    assert_eq!(starts.each_ref().map(|code| &code[..2]), ["Ag"; 3]);
}
