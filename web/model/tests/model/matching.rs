//! Match: its boards, its misses, its rounds and its challenges.

use std::collections::BTreeSet;

use lianlian::deck::Card;
use lianlian_model::BrowserMessage;
use lianlian_model::challenge::ChallengeMessage;
use lianlian_model::decks::card_set::Listen;
use lianlian_model::games::controls::{Command, Summary, Timer};
use lianlian_model::platform::notice::Speech;
use lianlian_model::settings::Preference;
use lianlian_scene::Mark;
use lianlian_scene::layout::Layout;
use lianlian_scene::typeset::Measured;

use crate::device::matching::{numbered, path, set};
use crate::device::{Device, RULER};

fn playing(cards: usize) -> Device {
    Device::playing(&path(numbered(cards), "match"))
}

fn counts(device: &Device) -> [usize; 2] {
    [0, 1].map(|col| device.column(col).len())
}

#[test]
fn a_game_asks_for_every_card_once_on_boards_of_about_six() {
    for (cards, first_board) in
        [(1, [1, 1]), (3, [3, 3]), (6, [6, 6]), (7, [4, 5]), (12, [6, 7]), (30, [6, 7])]
    {
        let mut device = playing(cards);
        assert_eq!(counts(&device), first_board, "{cards}");
        assert!(device.column(0).iter().all(|(.., name)| name.starts_with("word")));
        assert_eq!(device.play_match(&[]).len(), cards);
        let verdict = device.verdict().unwrap();
        assert_eq!(verdict.summary, Summary::Answered { right: cards, asked: cards });
        assert_eq!(verdict.outcome.time, 1_000 * cards as u64);
    }
}

#[test]
fn a_pair_is_picked_in_either_order_and_another_of_one_side_takes_the_hold() {
    let mut device = playing(12);
    let (fronts, backs) = (device.column(0), device.column(1));
    let back_of = |front: usize| backs.iter().find(|back| back.1 == fronts[front].1).unwrap().0;
    device.pick([fronts[0].0, fronts[1].0, back_of(1), back_of(2), back_of(0), fronts[0].0]);
    assert_eq!((counts(&device), device.timer()), ([4, 5], Timer::Stopwatch(0)));
}

#[test]
fn a_miss_shows_and_says_the_right_answer_and_the_board_waits_a_second() {
    let mut device = playing(12);
    let (front, face, name) = device.column(0).remove(0);
    let (back, ..) = device.column(1).into_iter().find(|back| back.1 == face).unwrap();
    device.try_front(false);
    assert_eq!(
        (BTreeSet::from_iter(device.shown_answer()), device.timer()),
        ([front, back].into(), Timer::Stopwatch(3))
    );
    let Some((_, Speech::Corrected { sides, place })) = device.model().speech().cloned() else { panic!() };
    assert_eq!((sides.map(|side| side.name()), place), ([name.clone(), name.replace("word", "词")], back));
    device.wait(999);
    device.pick([front, back]);
    assert_eq!((counts(&device), device.model().board().unwrap().guide.len()), ([6, 7], 2));
    device.wait(1);
    assert_eq!((device.shown_answer().len(), device.model().board().unwrap().guide.len()), (2, 0));
    device.pick([front, back]);
    assert_eq!((counts(&device), device.shown_answer().len()), ([5, 6], 0));
}

#[test]
fn a_double_tap_on_the_last_pair_of_a_board_costs_no_miss() {
    let mut device = playing(12);
    for _ in 0..5 {
        device.try_front(true);
    }
    let (front, face, _) = device.column(0).remove(0);
    let (back, ..) = device.column(1).into_iter().find(|back| back.1 == face).unwrap();
    device.pick([front, back, back]);
    let held = device.column(1).into_iter().find(|other| other.0 == back).unwrap();
    let (other, ..) = device.column(0).into_iter().find(|front| front.1 != held.1).unwrap();
    device.pick([other]);
    assert_eq!(
        (device.cells(|look| look.mark == Mark::Held), device.timer()),
        (vec![other], Timer::Stopwatch(0))
    );
}

#[test]
fn a_reload_comes_back_paused_on_the_same_board() {
    let mut device = playing(12);
    device.try_front(true);
    device.try_front(false);
    let before = (device.column(0), device.column(1), device.timer());
    device.reload();
    assert_eq!((counts(&device), device.face_down().len()), ([0, 0], 11));
    device.send(Command::Start);
    assert_eq!((device.column(0), device.column(1), device.timer()), before);
}

#[test]
fn cards_with_no_back_are_left_out_and_a_deck_of_them_has_no_match() {
    let bare = |count| (0..count).filter_map(|n| Card::new(&format!("bare{n}"), "")).collect::<Vec<_>>();
    let mut device = Device::playing(&path([bare(9), numbered(8)].concat(), "match"));
    assert_eq!(device.play_match(&[]), numbered(8).into_iter().map(|card| card.front).collect());
    assert_eq!(device.verdict().unwrap().actions[0], Command::PlayAgain);
    device.go(&path(bare(9), "match"));
    assert!(device.model().play().is_none() && device.model().deck_page().is_some());
}

#[test]
fn a_long_deck_is_covered_in_even_rounds_that_bring_back_a_miss() {
    let mut device = playing(70);
    let missed = device.column(0).remove(0).2;
    let mut seen = device.play_match(&[&missed]);
    for is_second in [true, false] {
        device.send(Command::NextRound);
        let asked = device.play_match(&[]);
        assert!(asked.len() == 24 && (asked.contains(&missed) || !is_second));
        seen.extend(asked);
    }
    assert_eq!(seen.len(), 70);
}

#[test]
fn practice_asks_for_the_missed_cards_alone() {
    let mut device = playing(12);
    device.play_match(&["word3", "word8"]);
    assert_eq!(device.verdict().unwrap().summary, Summary::Answered { right: 10, asked: 12 });
    device.send(Command::Practise);
    assert_eq!(counts(&device), [2, 4]);
    assert_eq!(device.play_match(&[]), set(["word3", "word8"]));
}

#[test]
fn long_texts_get_fewer_tiles_and_stay_legible() {
    let sentence =
        "the process by which green plants use sunlight to make food from water and carbon dioxide";
    let cards: Vec<Card> =
        (0..12).filter_map(|n| Card::new(&format!("word{n}"), &format!("{sentence} {n}"))).collect();
    for (size, stage) in [([360.0, 740.0], [352.0, 592.0]), ([740.0, 360.0], [732.0, 282.0])] {
        let mut device = Device::at("");
        device.send(BrowserMessage::Resized(size));
        device.go(&path(cards.clone(), "match"));
        device.send(Command::Start);
        let cell = Layout::new(&device.model().board().unwrap().shape, stage, None).cell;
        assert!(counts(&device)[0] < 6);
        assert!(
            device.column(1).iter().all(|(.., name)| Measured::new(name, RULER).set(cell).is_legible),
            "{cell:?}"
        );
    }
}

#[test]
fn a_front_that_is_only_heard_is_shown_once_it_is_missed() {
    let mut device = Device::at(&path(numbered(8), "match"));
    device.send(Preference::Listen(Listen::Fronts));
    device.send(Command::Start);
    let heard =
        |device: &Device| device.cells(|look| look.piece().is_some_and(|piece| piece.picture.is_heard()));
    assert_eq!(heard(&device).len(), 4);
    let name = device.try_front(false);
    assert_eq!((heard(&device).len(), &device.pronounced[0].0), (3, &name));
}

#[test]
fn a_challenge_has_the_same_boards_and_counts_misses_in_its_time() {
    let mut device = playing(50);
    let first = (device.column(0), device.column(1));
    let asked = device.play_match(&[&first.0[0].2]);
    let mut friend = Device::seeded(&device.sent(Command::Share, "Ann"), 7);
    assert_eq!(friend.model().invitation().unwrap().unwrap().challenger.outcome.time, 27_000);
    friend.send(ChallengeMessage::Accept);
    friend.send(Command::Start);
    assert_eq!(((friend.column(0), friend.column(1)), friend.view().deck), (first, None));
    assert_eq!(friend.play_match(&[]), asked);
    friend.send(Command::WatchRival);
    friend.wait(900);
    assert_eq!((friend.shown_answer().len(), counts(&friend)), (2, [5, 6]));
}
