//! From a card's answers to its due day.

use fsrs::FSRS;
use lianlian::Date;
use lianlian_formats::answers::{Answer, CardLog, Log, Wording};
use lianlian_model::learning::schedule::Scheduler;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const START: u32 = 20_000;

fn answer((day, is_right): (u32, bool)) -> Answer {
    Answer { day: Date::from_days(day), at: u64::from(day) * 86_400_000 + u64::from(is_right), is_right }
}

fn due(answers: &[(u32, bool)], today: u32) -> u32 {
    let answers: Vec<Answer> = answers.iter().copied().map(answer).collect();
    Scheduler::default().schedule(&answers, Date::from_days(today)).unwrap().due.days()
}

fn histories() -> impl Strategy<Value = Vec<(u32, bool)>> {
    prop::collection::vec((1..200u32, any::<bool>()), 1..12).prop_map(|gaps| {
        let mut day = START;
        let on_day = |(gap, is_right)| {
            day += gap;
            (day, is_right)
        };
        gaps.into_iter().map(on_day).collect()
    })
}

#[test]
fn a_card_that_is_always_right_waits_as_long_as_fsrs_6_says() {
    let mut answers = vec![(START, true)];
    let mut intervals = Vec::new();
    for _ in 0..5 {
        let last = answers[answers.len() - 1].0;
        let next = due(&answers, last);
        intervals.push(next - last);
        answers.push((next, true));
    }
    assert_eq!(intervals, [2, 11, 46, 163, 497]);
    assert_eq!(due(&[(START, false)], START), START + 1);
}

#[test]
fn only_the_first_answer_of_a_day_counts() {
    assert_eq!(due(&[(START, false), (START, true), (START, true)], START), START + 1);
    assert_eq!(due(&[(START, true), (START, false)], START), START + 2);
}

#[test]
fn a_first_answer_under_a_clock_that_had_lost_its_date_is_no_long_memory() {
    assert_eq!(due(&[(11_323, true), (START, true)], START), START + 2);
}

#[test]
fn a_card_that_was_only_answered_under_a_clock_set_ahead_is_asked_again() {
    assert_eq!(due(&[(START + 365, true)], START), START);
}

#[test]
fn travelling_west_over_midnight_makes_nothing_due() {
    assert_eq!(due(&[(START + 1, true)], START), START + 2);
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// The library's other way in, a step at a time, as its own example schedules a card.
    #[test]
    fn due_days_are_those_of_the_library(history in histories()) {
        let fsrs = FSRS::default();
        let (mut memory, mut last, mut interval) = (None, history[0].0, 0.0);
        for &(day, is_right) in &history {
            let next = fsrs.next_states(memory, 0.9, day - last).unwrap();
            let state = if is_right { next.good } else { next.again };
            (memory, last, interval) = (Some(state.memory), day, state.interval);
        }
        prop_assert_eq!(due(&history, last), last + interval.round().max(1.0) as u32);
    }

    #[test]
    fn an_answer_under_a_wrong_clock_changes_nothing_once_that_is_right(
        history in histories(),
        place: prop::sample::Index,
        wrong_day in prop_oneof![0..START, START + 3_000..START + 9_000],
        is_right: bool,
    ) {
        let today = history[history.len() - 1].0;
        let mut disturbed = history.clone();
        disturbed.insert(1 + place.index(history.len()), (wrong_day, is_right));
        prop_assert_eq!(due(&disturbed, today), due(&history, today));
    }

    #[test]
    fn two_logs_merge_the_same_either_way_and_only_once(history in histories(), sides: u16) {
        let log = |side: u16| {
            let own = history.iter().enumerate().filter(|(place, _)| *place == 0 || sides >> place & 1 == side);
            let answers = own.map(|(_, &given)| answer(given)).collect();
            vec![CardLog { card: Wording("a".into(), "b".into()), answers }]
        };
        for order in [[0, 1, 1], [1, 0, 1]] {
            let mut merged = Log::empty("own-a");
            for side in order {
                merged.merge(log(side));
            }
            prop_assert_eq!(&merged.cards[0].answers, &history.iter().copied().map(answer).collect::<Vec<_>>());
        }
    }
}
