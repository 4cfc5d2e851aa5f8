//! Review: what is due, and what a sitting asks.

use std::collections::BTreeSet;

use lianlian::Date;
use lianlian::deck::{Card, Deck, link};
use lianlian_model::DeckMessage;
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::decks::id::DeckId;
use lianlian_model::editor::{DraftSide, EditorMessage, Revision};
use lianlian_model::games::controls::Command;
use lianlian_model::navigation::route::Route;
use lianlian_model::platform::effect::AfterSaving;
use lianlian_model::progress::NoSitting;
use lianlian_model::settings::Preference;

use crate::device::matching::{numbered, path, set};
use crate::device::{DAY, Device, NOON};

const MATCH: &str = "deck/own-a/match";

fn having_missed(missed: &[&str]) -> Device {
    let mut device = Device::keeping(numbered(12));
    device.play_at(MATCH, missed);
    device
}

fn link_of(teacher: &Device) -> String {
    let deck: Deck = teacher.decks["own-a"].clone().into_shared().map(|side| side.name);
    format!("d/{}", link::write(&deck).unwrap())
}

#[test]
fn two_missed_words_are_offered_the_next_day_although_the_deck_was_updated() {
    let mut teacher = Device::keeping(numbered(12));
    let mut pupil = Device::seeded(&format!("{}/match", link_of(&teacher)), 7);
    pupil.send(Command::Start);
    pupil.play_match(&["word3", "word8"]);
    assert!(pupil.view().round.unwrap().suggests_keeping);
    pupil.send(UpdateMessage::Keep("Mine".into()));
    assert!(!pupil.view().round.unwrap().suggests_keeping);
    assert_eq!(pupil.due_after(0), 0);

    teacher.send(EditorMessage::Edit(DeckId::own("a")));
    let cards = teacher.model().draft().deck.cards.clone();
    let mended = Card { front: DraftSide::from_words("ward8"), ..cards[8].clone() };
    teacher.send(Revision::Replace { old: cards[8].clone(), new: mended });
    teacher.send(Revision::Remove(cards[0].clone()));
    teacher.send(Revision::Words("moon\t月亮".into()));
    teacher.send(EditorMessage::Save("Mine".into(), AfterSaving::ShowDecks));
    pupil.go(&link_of(&teacher));
    pupil.send(UpdateMessage::Accept);

    assert_eq!(pupil.due_after(1), 2);
    assert_eq!(pupil.play_at("review", &[]), set(["word3", "ward8"]));
    assert_eq!(pupil.verdict().unwrap().actions, [Command::Done]);
    pupil.send(Command::Done);
    assert_eq!((pupil.model().route, pupil.model().due()), (&Route::Home, 0));
    assert_eq!(pupil.due_after(1), 9);
}

#[test]
fn nobody_else_is_offered_review() {
    let mut device = Device::at("");
    device.play_at(&path(numbered(12), "match"), &["word3"]);
    assert_eq!(device.due_after(30), 0);
    device.go("review");
    assert_eq!(device.model().no_sitting(), Some(NoSitting::NothingDue(None)));
}

#[test]
fn with_nothing_due_review_says_when_and_opens_on_that_day() {
    let mut device = having_missed(&["word3"]);
    device.go("review");
    let tomorrow = Date::from_days((NOON / DAY) as u32 + 1);
    assert_eq!(device.model().no_sitting(), Some(NoSitting::NothingDue(Some(tomorrow))));
    device.wait(DAY / 2);
    assert_eq!(device.view().review.unwrap().cards, 1);
}

#[test]
fn a_single_due_card_lies_beside_four_backs() {
    let mut device = having_missed(&["word3"]);
    device.due_after(1);
    device.go("review");
    device.send(Command::Start);
    assert_eq!((device.column(0).len(), device.column(1).len()), (1, 4));
}

#[test]
fn every_card_of_a_small_deck_can_be_answered() {
    let mut device = Device::keeping(numbered(4));
    // Each game's last pair is no answer.
    for _ in 0..4 {
        device.play_at(MATCH, &[]);
    }
    assert_eq!(device.due_after(2), 4);
    assert_eq!((device.play_at("review", &[]).len(), device.due_after(0)), (4, 0));
}

#[test]
fn after_a_month_the_most_urgent_come_first_and_a_sitting_ends() {
    let mut device = Device::keeping(numbered(30));
    device.play_at(MATCH, &["word4", "word17", "word29"]);
    assert_eq!(device.due_after(30), 30);
    device.go("review");
    device.send(Command::Start);
    let first: BTreeSet<String> = device.column(0).into_iter().map(|(.., name)| name).collect();
    assert!(first.is_superset(&set(["word4", "word17", "word29"])));
    let sitting = device.play_match(&["word4"]);
    assert_eq!((sitting.len(), device.view().review.unwrap().more), (20, 10));
    assert_eq!(device.verdict().unwrap().actions, [Command::Done, Command::ReviewMore, Command::Practise]);
    device.send(Command::Practise);
    assert_eq!(device.play_match(&[]), set(["word4"]));
    device.send(Command::ReviewMore);
    device.send(Command::Start);
    let rest = device.play_match(&[]);
    assert!(rest.len() == 10 && rest.is_disjoint(&sitting));
    assert_eq!((device.due_after(0), device.due_after(1)), (0, 1));
}

#[test]
fn a_reload_in_a_sitting_asks_only_for_what_is_left() {
    let mut device = having_missed(&[]);
    device.due_after(2);
    device.go("review");
    device.send(Command::Start);
    let done = [device.try_front(true), device.try_front(false)];
    device.reload();
    device.send(Command::Start);
    let rest = device.play_match(&[]);
    assert!(rest.len() == 10 && done.iter().all(|name| !rest.contains(name)));
    assert_eq!(device.games(), []);
}

#[test]
fn each_deck_has_boards_and_a_voice_of_its_own() {
    let mut device = having_missed(&["word3"]);
    let japanese = (0..8).filter_map(|n| Card::new(&format!("other{n}"), &format!("ことば{n}"))).collect();
    device.put_deck("own-b", japanese);
    device.play_at("deck/own-b/match", &["other5"]);
    assert_eq!(device.due_after(1), 2);
    device.send(Preference::Voice(true));
    device.go("review");
    device.send(Command::Start);
    for (lead, language) in [('词', "zh"), ('こ', "ja")] {
        assert!(device.column(1).iter().all(|(.., name)| name.starts_with(lead)));
        device.try_front(true);
        assert_eq!(device.pronounced.last().unwrap().1, language);
    }
    assert_eq!(device.due_after(0), 0);
}

#[test]
fn due_cards_with_a_side_in_common_come_on_different_boards() {
    let synonyms = [("big", "大"), ("large", "大")].map(|(front, back)| Card::new(front, back).unwrap());
    let mut device = Device::keeping([numbered(6), synonyms.into()].concat());
    for missed in [&["big", "large"][..], &[], &["big", "large"]] {
        device.play_at(MATCH, missed);
    }
    assert_eq!(device.due_after(1), 2);
    device.go("review");
    device.send(Command::Start);
    assert_eq!(device.column(0).len(), 1);
    assert_eq!(device.play_match(&[]), set(["big", "large"]));
}

#[test]
fn a_deck_that_changed_unnoticed_is_reviewed_as_it_is_now() {
    let mut device = having_missed(&["word3", "word8"]);
    device.decks.get_mut("own-a").unwrap().deck.cards.drain(..4);
    device.due_after(1);
    assert_eq!(device.play_at("review", &[]), set(["word8"]));
}

#[test]
fn a_page_that_closes_just_after_a_deck_is_kept_loses_no_due_card() {
    let mut device = Device::at("");
    device.play_at(&path(numbered(12), "match"), &["word3"]);
    device.held = Some(Vec::new());
    device.send(UpdateMessage::Keep("Mine".into()));
    let written = device.held.replace(Vec::new()).unwrap().remove(0);
    device.send(written);
    device.held = None;
    assert_eq!(device.due_after(1), 1);
    assert!(device.storage.keys().all(|key| !key.contains("unchecked")));
}

#[test]
fn a_deleted_deck_is_not_due_until_it_is_brought_back_and_goes_for_good_with_its_log() {
    let mut device = having_missed(&["word3"]);
    let stored = device.decks.remove("own-a").unwrap();
    device.send(DeckMessage::MovedToDeleted(DeckId::own("a")));
    assert_eq!(device.due_after(1), 0);
    device.decks.insert("own-a".into(), stored);
    device.send(DeckMessage::Changed(DeckId::own("a")));
    assert_eq!(device.model().due(), 1);
    device.decks.clear();
    device.send(DeckMessage::Deleted(DeckId::own("a")));
    assert_eq!((device.model().due(), device.logs["own-a"].count()), (0, 0));
}

#[test]
fn a_sites_own_deck_is_reviewed_on_that_site_alone() {
    let mut device = Device::at("");
    device.put_deck("edition", numbered(8));
    device.edition = Some("School".into());
    device.reload();
    device.play_at("deck/edition/match", &["word3"]);
    assert_eq!(device.due_after(1), 1);
    device.edition = Some("Club".into());
    assert_eq!(device.due_after(0), 0);
    device.edition = Some("School".into());
    device.reload();
    assert_eq!(device.play_at("review", &[]), set(["word3"]));
}

#[test]
fn a_clock_that_is_set_wrong_and_put_right_damages_nothing() {
    for days in [-400, 400] {
        let mut device = having_missed(&["word3", "word8"]);
        device.due_after(days);
        device.play_at(MATCH, &["word5"]);
        assert_eq!(device.due_after(1 - days), 2, "{days}");
        assert_eq!(device.play_at("review", &[]), set(["word3", "word8"]));
        assert_eq!(device.due_after(1), 10);
    }
}
