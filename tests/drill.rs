//! Match with no last board, as a class game and homework play it.

#[path = "../benches/common/pupils.rs"]
mod pupils;

use std::collections::BTreeSet;

use lianlian::Face;
use lianlian::matching::{DealError, Drill, DrillOptions, MISS_LOCK};
use pupils::{CARDS, Pupil, TAPPER, against_tapper};

fn drill(cards: usize, goal: Option<usize>, seed: u64) -> Drill {
    Drill::deal(DrillOptions { cards, per_board: 6, goal }, seed).unwrap()
}

fn fronts(drill: &Drill) -> Vec<Face> {
    drill.game().board().unwrap().fronts().collect()
}

fn wrong_back(drill: &Drill, front: Face) -> Face {
    drill.game().board().unwrap().backs().find(|&back| back != front).unwrap()
}

/// Misses these fronts once, and gives all that the board asked for.
fn clear_board(drill: &mut Drill, missed: &[Face]) -> Vec<Face> {
    let asked = fronts(drill);
    for &front in &asked {
        if missed.contains(&front) {
            drill.replay(front, wrong_back(drill, front)).unwrap();
        }
        drill.replay(front, front).unwrap();
    }
    asked
}

#[test]
fn a_right_answer_is_a_point_and_a_miss_takes_one_off_down_to_none() {
    let mut drill = drill(24, None, 1);
    let [a, b, c, ..] = fronts(&drill)[..] else { panic!() };
    let wrong = fronts(&drill)[5];
    let tries = [(a, wrong), (a, a), (b, b), (c, c), (wrong, fronts(&drill)[4]), (wrong, wrong)];
    let scores = tries.map(|(front, back)| drill.replay(front, back).map(|_| drill.score()));
    assert_eq!(scores, [0, 0, 1, 2, 1, 1].map(Some));
    assert_eq!((drill.pairs(), drill.misses(), drill.answers().len()), (4, 2, 4));
    assert_eq!(drill.replay(a, a), None);
}

#[test]
fn a_miss_is_waited_out_in_play_and_not_again_after_a_replay() {
    let mut played = drill(24, None, 1);
    let mut replayed = played.clone();
    let front = fronts(&played)[0];
    let back = wrong_back(&played, front);
    played.try_pair(front, back, 5_000).unwrap();
    assert_eq!(played.try_pair(front, front, 5_000 + MISS_LOCK - 1), None);
    assert!(played.try_pair(front, front, 5_000 + MISS_LOCK).is_some());
    replayed.replay(front, back).unwrap();
    assert!(replayed.try_pair(front, front, 0).is_some());
}

#[test]
fn every_card_comes_before_any_comes_twice_and_each_seed_has_its_own_order() {
    let order = |seed| {
        let mut drill = drill(24, None, seed);
        (0..4).flat_map(|_| clear_board(&mut drill, &[])).collect::<Vec<_>>()
    };
    assert_eq!(BTreeSet::from_iter(order(1)).len(), 24);
    assert_eq!(order(1), order(1));
    assert_ne!(order(1), order(2));
}

#[test]
fn missed_cards_come_back_two_to_a_board() {
    let mut drill = drill(200, None, 1);
    let missed = fronts(&drill)[..3].to_vec();
    clear_board(&mut drill, &missed);
    let returned =
        [0; 3].map(|_| clear_board(&mut drill, &[]).iter().filter(|face| missed.contains(face)).count());
    assert_eq!(returned, [2, 1, 0]);
}

#[test]
fn a_goal_is_reached_with_any_number_of_cards_and_the_last_pair_is_never_free() {
    for cards in [4, 5, 7, 24, 255] {
        let mut drill = drill(cards, Some(2), 3);
        assert_eq!(drill.answers_left(), Some(2 * cards));
        let missed = fronts(&drill);
        clear_board(&mut drill, &missed);
        while drill.answers_left() > Some(0) {
            clear_board(&mut drill, &[]);
            assert!(drill.pairs() <= 2 * cards + 12, "{cards} cards");
        }
        assert_eq!(drill.answers().len(), drill.pairs());
    }
    let refused = |cards| Drill::deal(DrillOptions { cards, per_board: 6, goal: None }, 0).err();
    assert_eq!([3, 256].map(refused), [DealError::TooFewCards, DealError::TooManyCards].map(Some));
}

#[test]
fn a_fast_random_tapper_scores_below_a_slow_pupil_who_knows_half() {
    let (tapped, _) = against_tapper(TAPPER, 100);
    let (score, wins) = against_tapper(Pupil { knows: CARDS / 2, learns: 0, pace: 4_000 }, 100);
    assert!(score > 3.0 * tapped && wins >= 85.0, "{score} against {tapped}, {wins}%");
}
