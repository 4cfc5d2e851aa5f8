//! Random play, edits, reloads and clock jumps in two tabs: no answer is lost, and Review asks for what Home counts.

use std::collections::HashSet;

use lianlian::Cell;
use lianlian_formats::answers::Answer;
use lianlian_model::BrowserMessage;
use lianlian_model::games::controls::Command;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::device::matching::numbered;
use crate::device::{DAY, Device};

const PATHS: [&str; 6] = ["", "review", "review", "deck/own-a", "deck/own-a/match", "match/deck"];
const COMMANDS: [Command; 8] = {
    use Command::*;
    [Pause, Restart, TakeBack, PlayAgain, NextRound, Practise, ReviewMore, Done]
};

#[derive(Clone, Debug)]
enum Step {
    Go(&'static str),
    Send(Command),
    /// Start, then so many pairs, the first of them right or wrong.
    Play(usize, bool),
    Pick(u8, u8),
    /// Leaves the deck with this range of its cards.
    Edit(usize, usize),
    SetClock(i64),
    Reload,
    SwitchTab,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => select(&PATHS[..]).prop_map(Step::Go),
        3 => select(&COMMANDS[..]).prop_map(Step::Send),
        6 => (select(&[1, 3, 30][..]), any::<bool>()).prop_map(|(pairs, is_right)| Step::Play(pairs, is_right)),
        2 => (0..7u8, 0..2u8).prop_map(|(row, col)| Step::Pick(row, col)),
        1 => (0..5usize, 6..40usize).prop_map(|(from, to)| Step::Edit(from, to)),
        2 => select(&[-400, -1, 1, 2, 30, 400][..]).prop_map(Step::SetClock),
        1 => Just(Step::Reload),
        1 => Just(Step::SwitchTab),
    ]
}

fn take(step: Step, device: &mut Device) {
    match step {
        Step::Go(path) => device.go(path),
        Step::Send(command) => device.send(command),
        Step::Play(pairs, is_first_right) => {
            device.send(Command::Start);
            for pair in 0..pairs {
                if device.column(0).is_empty() {
                    break;
                }
                device.try_front(is_first_right || pair > 0 || device.column(1).len() == 1);
                device.wait(1_000);
            }
        }
        Step::Pick(row, col) => device.pick([Cell::new(row, col)]),
        Step::Edit(from, to) => {
            // Both tabs hear of it.
            for _ in 0..2 {
                device.put_deck("own-a", numbered(to).split_off(from));
                device.front = 1 - device.front;
            }
        }
        Step::SetClock(days) => device.wall = device.wall.saturating_add_signed(days * DAY as i64),
        Step::Reload => device.reload(),
        Step::SwitchTab => {
            device.send(BrowserMessage::Hidden);
            device.front = 1 - device.front;
            device.send(BrowserMessage::Shown);
        }
    }
}

fn stored_answers(device: &Device) -> HashSet<(String, Answer)> {
    let cards = device.backup().logs.into_iter().flat_map(|log| log.cards);
    cards.flat_map(|log| log.answers.into_iter().map(move |answer| (log.card.0.clone(), answer))).collect()
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_answer_is_lost_and_review_asks_for_what_home_counts(steps in prop::collection::vec(step(), 1..50)) {
        let mut device = Device::keeping(numbered(14));
        device.open_tab("deck/own-a/match");
        let mut earlier = HashSet::new();
        for step in steps {
            take(step, &mut device);
            let stored = stored_answers(&device);
            prop_assert!(stored.is_superset(&earlier));
            earlier = stored;
        }
        let mut due = device.due_after(3);
        prop_assert_eq!(device.logs.values().map(|log| log.count()).sum::<usize>(), earlier.len());
        while due > 0 {
            let asked = device.play_at("review", &[]).len();
            prop_assert_eq!((asked, device.model().due()), (due.min(20), due - asked));
            due -= asked;
        }
    }
}
