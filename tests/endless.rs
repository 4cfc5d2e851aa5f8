//! Endless: its boards, its countdown and its code.

use lianlian::CodeError;
use lianlian::link::endless::{MOST_FACES, Run};
use lianlian::link::{Refusal, Shift, Slot, Status};

fn started(seed: u64) -> Run {
    let mut run = Run::deal(seed).unwrap();
    run.start(0);
    run
}

fn any_pair(run: &mut Run, now: u64) -> Result<(), Refusal> {
    let moves = run.game().board().moves();
    run.play(moves[now as usize % moves.len()], now)
}

#[test]
fn every_board_comes_with_a_solution_and_brings_its_rule() {
    for seed in 0..3 {
        let mut run = started(seed);
        let mut rules = Vec::new();
        while run.status(0) == Status::Playing {
            let (game, before) = (run.game().clone(), run.boards_cleared());
            let board = game.board();
            assert!(board.cols() <= 8 && board.tiles().all(|(_, face)| face.number() <= MOST_FACES));
            rules.push([
                board.shift() != Shift::None,
                board.slots().any(|(_, slot)| slot == Slot::Wall),
                board.ice().next().is_some(),
                game.first_veils().next().is_some(),
            ]);
            for &pair in game.solution().unwrap() {
                run.play(pair, 0).unwrap();
            }
            assert_eq!(run.boards_cleared(), before + 1);
        }
        let first_with = |rule: usize| rules.iter().position(|rules| rules[rule]);
        assert_eq!([0, 1, 2, 3].map(first_with), [2, 3, 4, 5].map(Some));
        assert_eq!((run.status(0), run.boards_cleared()), (Status::Won, Run::MOST_BOARDS));
        assert_eq!(Run::load(&run.save(0)).unwrap().score(), run.score());
    }
}

#[test]
fn careless_play_is_never_left_without_a_move() {
    let mut reshuffles = 0;
    for seed in 0..10 {
        let mut run = started(seed);
        for now in 0..500 {
            let depth = run.game().depth();
            any_pair(&mut run, now).unwrap();
            reshuffles += usize::from(run.game().depth() == depth + 2);
        }
    }
    assert!(reshuffles > 0);
}

#[test]
fn pairs_add_time_which_carries_over_until_it_runs_out() {
    let mut run = started(1);
    for second in 1..=13 {
        any_pair(&mut run, 1000 * second).unwrap();
    }
    let end = 60_000 + 12 * 3_000 + 2_800;
    assert_eq!((run.boards_cleared(), run.time_left(13_000)), (1, Some(end - 13_000)));
    assert_eq!(run.score(), 10 + 20 + 30 + 40 + 9 * 50);
    assert_eq!(any_pair(&mut run, end), Err(Refusal::NotPlaying));
    assert_eq!((run.status(end), run.elapsed(end + 5_000)), (Status::Won, end));
    assert_eq!(started(1).status(Run::TIME), Status::Lost);
}

#[test]
fn without_the_countdown_a_run_is_assisted_and_ends_when_told() {
    let mut run = started(1);
    run.drop_clock(10).unwrap();
    any_pair(&mut run, 3_600_000).unwrap();
    run.finish(3_600_500).unwrap();
    let loaded = Run::load(&run.save(9_000_000)).unwrap();
    assert_eq!((loaded.status(0), loaded.elapsed(0), loaded.is_assisted()), (Status::Lost, 3_600_500, true));
}

#[test]
fn a_save_comes_back_paused_and_a_replay_shows_each_pair() {
    let mut run = started(2);
    let mut boards = vec![run.game().board().clone()];
    for second in 1..=40 {
        any_pair(&mut run, 1000 * second).unwrap();
        boards.push(run.game().board().clone());
    }
    let loaded = Run::load(&run.save(41_000)).unwrap();
    assert_eq!((loaded.status(0), loaded.time_left(0)), (Status::Paused, run.time_left(41_000)));
    assert!((0..).map_while(|pairs| loaded.replay(pairs)).map(|run| run.game().board().clone()).eq(boards));
}

/// It reaches every kind of board, and has a reshuffle.
#[test]
fn a_released_code_still_plays() {
    let code = include_str!("fixtures/endless-v1.txt").trim();
    let run = Run::load(code).unwrap();
    assert_eq!((run.status(0), run.boards_cleared(), run.save(0).as_str()), (Status::Won, 34, code));
    assert_eq!(Run::load(&code[..code.len() - 9]), Err(CodeError::Damaged));
}
