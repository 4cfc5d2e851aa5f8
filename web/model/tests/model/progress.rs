//! The log of answers: what goes into it, what it survives, and what a deck's page makes of it.

use std::collections::BTreeSet;

use lianlian::deck::Card;
use lianlian_formats::save::Save;
use lianlian_model::common::fault::Fault;
use lianlian_model::games::controls::Command;
use lianlian_model::platform::notice::Notice;
use lianlian_model::progress::{ProgressMessage, StageCounts};
use lianlian_model::records::Standing;
use lianlian_model::records::import::Counts;
use lianlian_model::{BrowserMessage, DeckMessage};

use crate::device::Device;
use crate::device::matching::{numbered, path, set};

const PAGE: &str = "deck/own-a";
const MATCH: &str = "deck/own-a/match";

fn counts([new, learning, known, due]: [usize; 4]) -> StageCounts {
    StageCounts { new, learning, known, due }
}

fn in_weeks() -> Vec<Card> {
    let in_week = |(place, card)| Card { unit: format!("Week {}", 1 + place / 8), ..card };
    numbered(16).into_iter().enumerate().map(in_week).collect()
}

fn most_missed(device: &mut Device) -> Vec<(String, usize)> {
    device.progress(PAGE).most_missed.into_iter().map(|(card, misses)| (card.front.name(), misses)).collect()
}

#[test]
fn a_decks_page_shows_each_stage_by_unit_and_the_cards_most_often_missed() {
    let mut device = Device::keeping(in_weeks());
    assert_eq!(device.model().deck_progress(), None);
    device.send(DeckMessage::ChooseUnit(Some("Week 1".into())));
    let week = format!("{}/match", device.model().route);
    device.play_at(&week, &["word2", "word5"]);
    assert_eq!(device.progress(PAGE).total, counts([8, 8, 0, 0]));
    device.due_after(2);
    device.play_at(&week, &["word5"]);
    device.due_after(1);
    let progress = device.progress(PAGE);
    assert_eq!(
        progress.units,
        [("Week 1".into(), counts([0, 1, 6, 1])), ("Week 2".into(), counts([8, 0, 0, 0]))]
    );
    assert_eq!(most_missed(&mut device), [("word5".into(), 2), ("word2".into(), 1)]);
}

#[test]
fn a_pair_in_link_is_no_answer_but_a_mix_up_is_a_wrong_one() {
    let mut device = Device::keeping(numbered(6));
    device.go("deck/own-a/link");
    device.send(Command::Start);
    let cell_of =
        |name: &str| device.cells(|look| look.piece().is_some_and(|piece| piece.picture.name() == name))[0];
    device.pick(["词1", "word0"].map(cell_of));
    device.win_classic_link();
    assert_eq!(device.progress(PAGE).total, counts([5, 1, 0, 0]));
    device.due_after(1);
    assert_eq!(device.play_at("review", &[]), set(["word0"]));
}

#[test]
fn a_card_keeps_its_history_through_typos_mended_one_after_another() {
    let with = |front, back| [numbered(7), Vec::from_iter(Card::new(front, back))].concat();
    let mut device = Device::keeping(with("aple", "平果"));
    device.play_at(MATCH, &["aple"]);
    for (front, back) in [("apple", "平果"), ("apple", "苹果"), ("an apple", "苹果"), ("苹果", "an apple")]
    {
        device.put_deck("own-a", with(front, back));
        assert_eq!(most_missed(&mut device), [(front.into(), 1)]);
    }
    device.put_deck("own-a", with("苹果", "a computer maker"));
    assert_eq!((most_missed(&mut device), device.progress(PAGE).total.new), (vec![], 1));
}

#[test]
fn a_picture_that_is_matched_with_its_name_keeps_its_history_when_that_is_mended() {
    let with = |names: [&str; 2]| {
        numbered(7).into_iter().chain(names.into_iter().filter_map(|name| Card::new(name, name))).collect()
    };
    let mut device = Device::keeping(with(["elefant", "cat"]));
    device.play_at(MATCH, &["elefant", "cat"]);
    device.put_deck("own-a", with(["elephant", "bat"]));
    assert_eq!(most_missed(&mut device), [("elephant".into(), 1)]);
}

#[test]
fn an_answer_survives_a_reload_in_the_middle_of_a_game() {
    let mut device = Device::keeping(numbered(12));
    device.go(MATCH);
    device.send(Command::Start);
    let missed = device.try_front(false);
    assert!(device.logs.is_empty());
    device.reload();
    assert_eq!(most_missed(&mut device), [(missed, 1)]);
    assert_eq!(device.logs["own-a"].count(), 1);
    assert!(device.storage.keys().all(|key| !key.starts_with("lianlian.answer.")));
}

#[test]
fn two_tabs_add_to_one_log() {
    let mut device = Device::keeping(in_weeks());
    let mut missed = BTreeSet::new();
    for week in ["Week 1", "Week 2"] {
        device.open_tab(PAGE);
        device.send(DeckMessage::ChooseUnit(Some(week.into())));
        let game = format!("{}/match", device.model().route);
        device.go(&game);
        device.send(Command::Start);
        missed.insert(device.try_front(false));
    }
    for tab in [1, 2] {
        device.front = tab;
        device.play_match(&[]);
    }
    device.front = 0;
    assert_eq!(device.model().deck_progress().unwrap().total, counts([0, 16, 0, 0]));
    assert_eq!((device.logs["own-a"].count(), device.due_after(1)), (16, 2));
    assert_eq!(device.play_at("review", &[]), missed);
}

#[test]
fn a_backup_merges_with_another_devices_answers_and_only_once() {
    let mut phone = Device::keeping(numbered(12));
    phone.play_at(MATCH, &["word3"]);
    let mut laptop = Device::keeping(numbered(12));
    laptop.due_after(1);
    laptop.play_at(MATCH, &["word3", "word8"]);
    for (added, left) in [(12, 0), (0, 12)] {
        laptop.import(phone.backup());
        assert_eq!(laptop.model().import_report().unwrap().answers, Counts { added, updated: 0, left });
    }
    phone.import(laptop.backup());
    for device in [&mut phone, &mut laptop] {
        assert_eq!(most_missed(device), [("word3".into(), 2), ("word8".into(), 1)]);
        assert_eq!(device.logs["own-a"].count(), 24);
    }
    assert_eq!((phone.due_after(2), laptop.due_after(1)), (2, 2));
}

#[test]
fn a_log_of_version_1_opens_whole() {
    let text = include_str!("../../../formats/tests/fixtures/answers-v1.json");
    let save = Save::parse(text).unwrap();
    assert_eq!(save.to_json(), text.trim());
    let mut device = Device::keeping(numbered(8));
    device.import(save);
    assert_eq!(device.progress(PAGE).total, counts([5, 1, 1, 1]));
}

#[test]
fn a_reset_takes_the_chosen_units_and_can_be_undone_after_a_reload() {
    let mut device = Device::keeping(in_weeks());
    device.play_at(MATCH, &["word3", "word12"]);
    device.due_after(1);
    device.go(PAGE);
    device.send(DeckMessage::ChooseUnit(Some("Week 2".into())));
    device.send(ProgressMessage::Reset);
    assert_eq!((device.progress(PAGE).total, device.model().due()), (counts([8, 7, 0, 1]), 1));
    device.send(ProgressMessage::Reset);
    device.reload();
    assert_eq!((device.progress(PAGE).total, device.model().due()), (counts([16, 0, 0, 0]), 0));
    device.send(ProgressMessage::UndoReset);
    assert_eq!((device.progress(PAGE).total, device.model().due()), (counts([0, 14, 0, 2]), 2));
    device.send(ProgressMessage::Reset);
    device.due_after(2);
    device.go(PAGE);
    assert_eq!(device.model().deck_progress(), None);
}

#[test]
fn answers_wait_while_the_database_fails_and_are_in_a_backup() {
    let mut device = Device::keeping(numbered(12));
    device.are_logs_failing = true;
    device.reload();
    device.play_at(MATCH, &["word3"]);
    let progress = device.progress(PAGE);
    assert_eq!((progress.total.learning, progress.fault), (12, Some(Fault::Storage)));
    assert_eq!(device.backup().logs[0].count(), 12);
    device.send(ProgressMessage::Reset);
    assert_eq!(device.model().notice(), Some(&Notice::ProgressNotChanged(Fault::Storage)));
    device.are_logs_failing = false;
    assert_eq!(device.due_after(1), 1);
}

#[test]
fn after_an_edit_a_round_asks_first_for_what_is_due_or_new() {
    let mut device = Device::keeping(numbered(60));
    device.go(MATCH);
    device.send(Command::Start);
    let missed = device.column(0).remove(0).2;
    let first = device.play_match(&[&missed]);
    device.put_deck("own-a", numbered(60).into_iter().rev().collect());
    device.due_after(1);
    let second = device.play_at(MATCH, &[]);
    assert_eq!(Vec::from_iter(second.intersection(&first)), [&missed]);
}

#[test]
fn a_hidden_tab_leaves_the_answers_to_the_one_that_is_played() {
    let mut device = Device::keeping(numbered(12));
    device.send(BrowserMessage::Hidden);
    device.open_tab(MATCH);
    device.send(Command::Start);
    device.try_front(true);
    assert!(device.logs.is_empty());
}

#[test]
fn each_deck_has_a_best_time_that_practice_does_not_touch() {
    let mut device = Device::at("");
    let address = path(numbered(8), "match");
    let standing = |device: &Device| device.verdict().unwrap().standing;
    device.play_at(&address, &["word3"]);
    assert_eq!(standing(&device), Some(Standing::Best(10_000)));
    device.send(Command::Practise);
    device.play_match(&[]);
    assert_eq!(standing(&device), None);
    device.play_at(&path(numbered(7), "match"), &[]);
    device.go(&address);
    assert_eq!(device.view().round.unwrap().best, Some(10_000));
    device.play_at(&address, &[]);
    assert_eq!(standing(&device), Some(Standing::NewBest));
}
