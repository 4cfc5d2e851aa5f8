mod common;
#[path = "../benches/common/guessing.rs"]
mod guessing;

use std::collections::HashSet;

use common::seeded;
use guessing::{Player, simulate};
use lianlian::matching::*;
use lianlian::{Cell, CodeError, Face, memory};
use proptest::prelude::*;

fn started(asked: usize, spare: usize) -> Game {
    let mut game = Game::deal(&[Group { asked, spare, per_board: 6 }], 1).unwrap();
    game.start(0);
    game
}

fn face(number: u8) -> Face {
    Face::new(number).unwrap()
}

fn groups() -> impl Strategy<Value = Vec<Group>> {
    let group = (1..40usize, 0..8usize, 1..=12usize);
    prop::collection::vec(group.prop_map(|(asked, spare, per_board)| Group { asked, spare, per_board }), 1..4)
}

#[test]
fn a_miss_costs_three_seconds_and_nothing_is_picked_in_the_first() {
    let mut game = started(6, 1);
    assert_eq!(game.try_pair(face(1), face(2), 500), Some(Try { is_right: false, is_answer: true }));
    assert_eq!([500, 1_499, 1_500, 2_000].map(|now| game.elapsed(now)), [3_500, 3_500, 3_500, 4_000]);
    assert_eq!(game.try_pair(face(1), face(1), 1_499), None);
    assert_eq!(game.try_pair(face(1), face(1), 1_500), Some(Try { is_right: true, is_answer: false }));
    assert_eq!((game.missed(), game.right_answers()), (&[face(1)][..], 0));
}

#[test]
fn the_back_of_a_miss_is_still_to_be_asked() {
    let mut game = started(6, 1);
    game.try_pair(face(1), face(2), 0);
    assert_eq!(game.try_pair(face(2), face(2), 1_000), Some(Try { is_right: true, is_answer: true }));
}

#[test]
fn a_pause_does_not_wait_out_the_lock() {
    let mut game = started(6, 1);
    game.try_pair(face(1), face(2), 0);
    game.pause(400);
    assert_eq!(game.try_pair(face(1), face(1), 5_000), None);
    game.start(9_000);
    assert_eq!((game.lock_left(9_000), game.elapsed(9_000)), (600, 3_000));
}

#[test]
fn the_last_pair_is_an_answer_only_beside_a_spare_back() {
    for (spare, answers) in [(0, 5), (1, 6)] {
        let mut game = started(6, spare);
        for number in 1..=6 {
            game.try_pair(face(number), face(number), 100);
        }
        assert_eq!(
            (game.status(), game.right_answers(), game.elapsed(900)),
            (Status::Finished, answers, 100)
        );
    }
}

#[test]
fn a_single_front_has_four_backs_to_choose_from() {
    let game = started(1, 9);
    let board = game.board().unwrap();
    assert_eq!((board.fronts().count(), board.backs().count()), (1, 4));
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    let deal = |asked, spare, per_board| Game::deal(&[Group { asked, spare, per_board }], 0).err();
    assert_eq!(Game::deal(&[], 0).err(), Some(DealError::NoCards));
    assert_eq!(deal(0, 4, 6), Some(DealError::NoCards));
    assert_eq!([deal(6, 0, 0), deal(6, 0, 13)], [Some(DealError::BoardSize); 2]);
    assert_eq!([deal(250, 6, 6), deal(usize::MAX, usize::MAX, 6)], [Some(DealError::TooManyCards); 2]);
    assert_eq!(deal(255, 0, 1), None);
}

#[test]
fn a_version_1_code_replays_to_its_result() {
    let code = include_str!("fixtures/match-v1.txt").trim();
    let game = Game::load(code).unwrap();
    assert_eq!((game.status(), game.pairs(), game.missed()), (Status::Finished, 8, &[face(1)][..]));
    assert_eq!((game.elapsed(0), game.save(0).as_str()), (11_500, code));
    assert_eq!(memory::Game::load(code).err(), Some(CodeError::OtherGame));
    assert_eq!(Game::load(&code[..code.len() - 2]).err(), Some(CodeError::Damaged));
}

#[test]
fn tapping_at_random_is_clearly_worse_than_knowing() {
    let (known_time, known_right) = simulate(Player { knows: 100, pace: 1_500, follows_answer: true }, 200);
    assert_eq!(known_right, 100.0);
    for (follows_answer, at_least) in [(false, 5.0), (true, 1.8)] {
        let (time, right) = simulate(Player { knows: 0, pace: 400, follows_answer }, 200);
        assert!(time > at_least * known_time && right < 35.0, "{time} s, {right}%");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_card_is_asked_once_among_backs_of_its_own_group(groups in groups(), seed: u64) {
        let game = Game::deal(&groups, seed).unwrap();
        let mut boards = game.boards().iter();
        let mut first = 1;
        for group in groups {
            let own = first..first + group.asked + group.spare;
            let mut asked = Vec::new();
            let mut rows = 0;
            while asked.len() < group.asked {
                let board = boards.next().unwrap();
                let backs: HashSet<Face> = board.backs().collect();
                let fronts = board.fronts().count();
                prop_assert!(fronts <= group.per_board && board.fronts().all(|face| backs.contains(&face)));
                prop_assert!(backs.iter().all(|face| own.contains(&face.number().into())));
                prop_assert_eq!(backs.len(), (fronts + 1).max(4).min(own.len()));
                asked.extend(board.fronts().map(|face| usize::from(face.number())));
                rows = rows.max(board.rows());
            }
            asked.sort_unstable();
            prop_assert!(asked.into_iter().eq(first..first + group.asked));
            prop_assert_eq!(usize::from(rows), group.rows());
            first = own.end;
        }
    }

    #[test]
    fn any_play_saves_loads_and_replays_the_same(
        groups in groups(),
        seed: u64,
        taps in prop::collection::vec((0..13u8, 0..13u8, 0..1_500u64, any::<bool>()), 0..150),
    ) {
        let mut game = Game::deal(&groups, seed).unwrap();
        let mut now = 0;
        let mut answered = HashSet::new();
        game.start(now);
        for (front_row, back_row, wait, is_known) in taps {
            now += wait;
            let before = game.elapsed(now);
            let Some(board) = game.board() else { break };
            let Some((front, Side::Front)) = board.at(Cell::new(front_row % board.rows(), 0)) else { continue };
            let back = board.at(Cell::new(back_row % board.rows(), 1)).filter(|_| !is_known);
            let back = back.map_or(front, |(back, _)| back);
            prop_assert_eq!(board.cell_of(front, Side::Front), Some(Cell::new(front_row % board.rows(), 0)));
            let is_locked = game.lock_left(now) > 0;
            let tried = game.try_pair(front, back, now);
            prop_assert_eq!(tried.is_none(), is_locked);
            let cost = if tried.is_some_and(|tried| !tried.is_right) { MISS_COST } else { 0 };
            prop_assert_eq!(game.elapsed(now), before + cost);
            prop_assert!(!tried.is_some_and(|tried| tried.is_answer) || answered.insert(front));
        }
        prop_assert_eq!(answered.len(), game.right_answers() + game.missed().len());
        game.pause(now);
        prop_assert_eq!(Game::load(&game.save(now)), Ok(game.clone()));
        let last = game.replay(game.tries().count()).unwrap();
        prop_assert_eq!((last.board(), last.missed()), (game.board(), game.missed()));
    }
}
