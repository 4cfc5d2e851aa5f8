//! Results in the archive: moving there, failing to, being deleted, and coming back in a backup.

use lianlian_formats::results::Outcome;
use lianlian_formats::save::Save;
use lianlian_model::BrowserMessage;
use lianlian_model::archive::ArchiveMessage;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::games::controls::Command;
use lianlian_model::platform::edit::{Edit, Entries};
use lianlian_model::platform::notice::Notice;
use lianlian_model::records::import::Counts;
use lianlian_model::records::results::Reading;
use lianlian_model::records::{Standing, Tally};
use lianlian_model::settings::Preference;

use crate::device::{DAY, Device};

fn backup(results: std::ops::Range<u64>) -> Save {
    let result = |at| {
        let id = format!("game{at}-end");
        let ranking = "link/journey/1".into();
        Outcome {
            id,
            ranking,
            at,
            won: true,
            helped: false,
            time: 9000,
            score: 1,
            mark: 3,
            ..Outcome::default()
        }
    };
    let mut save = Save::default();
    save.results = results.map(result).collect();
    save
}

/// As release 1.0.0 keeps them.
fn in_storage(save: &Save) -> Entries {
    save.entries().into_iter().map(|(name, entry)| (format!("lianlian.{name}"), entry.to_json())).collect()
}

fn known(device: &Device) -> usize {
    device.model().store().results().count()
}

#[test]
fn a_move_that_is_cut_off_loses_nothing_and_goes_on_at_the_next_visit() {
    let mut device = Device::at("records");
    device.storage = in_storage(&backup(0..1200));
    device.archive_life = Some(2);
    device.reload();
    assert_eq!((device.archive.len(), device.storage.len(), known(&device)), (500, 700, 1200));
    device.archive_life = None;
    device.reload();
    assert_eq!((device.archive.len(), device.storage.len(), known(&device)), (1200, 0, 1200));
}

#[test]
fn a_result_that_an_old_tab_stores_is_moved_too() {
    let mut device = Device::at("records");
    device.storage = in_storage(&backup(0..1));
    for (key, text) in device.storage.clone() {
        device.send(BrowserMessage::Stored(Edit { key, text: Some(text) }));
    }
    assert_eq!((device.archive.len(), device.storage.len(), known(&device)), (1, 0, 1));
}

#[test]
fn a_result_is_safe_if_either_place_takes_it_and_is_no_best_if_neither_does() {
    for (is_storage_full, archive_life) in [(true, None), (false, Some(0)), (true, Some(0))] {
        let mut device = Device::playing("link");
        device.is_storage_full = is_storage_full;
        device.archive_life = archive_life;
        device.win_classic_link();
        let verdict = device.verdict().unwrap();
        let is_lost = is_storage_full && archive_life.is_some();
        assert_eq!((verdict.is_unsaved, device.results().len()), (is_lost, usize::from(!is_lost)));
        assert_eq!(verdict.standing, (!is_lost).then_some(Standing::FirstWin));
    }
}

#[test]
fn every_failed_write_is_said_each_time() {
    let mut device = Device::playing("link");
    device.is_storage_full = true;
    for _ in 0..2 {
        device.link_pair();
        assert_eq!(device.model().notice(), Some(&Notice::NotStored));
        device.send(Preference::Sound(false));
        assert_eq!(device.model().notice(), Some(&Notice::SettingNotStored));
    }
}

#[test]
fn nothing_is_concluded_from_results_that_have_not_been_read() {
    let mut device = Device::at("link/journey/2");
    assert!(device.view().is_unopened_level);
    device.archive = in_storage(&backup(0..1));
    device.held = Some(Vec::new());
    device.reload();
    assert!(device.is_ready());
    device.release();
    assert!(device.is_ready() && !device.view().is_unopened_level);

    device.archive_life = Some(0);
    device.go("link");
    device.reload();
    device.send(Command::Start);
    device.win_classic_link();
    assert_eq!(device.model().store().results().reading(), Reading::Failed(Fault::Storage));
    assert_eq!(device.verdict().unwrap().standing, None);
}

#[test]
fn one_result_or_all_are_deleted_in_every_tab_and_a_failure_brings_them_back() {
    let mut device = Device::at("records");
    device.import(backup(0..3));
    device.open_tab("records");
    device.send(ArchiveMessage::Delete("game1-end".into()));
    device.front = 0;
    assert_eq!((known(&device), device.results().len()), (2, 2));
    device.archive_life = Some(0);
    device.held = Some(Vec::new());
    device.send(ArchiveMessage::DeleteAll);
    device.archive_life = None;
    device.release();
    assert_eq!((known(&device), device.model().notice()), (2, Some(&Notice::ResultsNotDeleted)));
    device.send(ArchiveMessage::DeleteAll);
    assert_eq!((known(&device), device.results().len()), (0, 0));
}

#[test]
fn an_import_accounts_for_everything_and_a_second_changes_nothing() {
    let mut device = Device::playing("link");
    let early = device.model().store().everything();
    device.link_pair();
    let mut late = device.model().store().everything();
    late.results = backup(0..3).results;

    let mut other = Device::at("");
    other.import(early);
    other.import(backup(0..1));
    other.import(late.clone());
    let report = other.model().import_report().unwrap();
    assert_eq!(report.results, Counts { added: 2, updated: 0, left: 1 });
    assert_eq!(report.games, Counts { added: 0, updated: 1, left: 0 });

    other.go("link");
    other.send(Command::Start);
    other.win_classic_link();
    let before = (other.storage.clone(), other.archive.clone());
    // The backup comes before the result that ended its game has been read.
    other.held = Some(Vec::new());
    other.reload();
    other.import(late);
    other.release();
    assert_eq!(other.model().import_report().unwrap().games, Counts { added: 0, updated: 0, left: 1 });
    assert_eq!((other.storage, other.archive), before);
}

#[test]
fn an_import_that_is_not_stored_says_so() {
    let mut device = Device::at("records");
    device.archive_life = Some(1);
    device.import(backup(0..600));
    assert!(matches!(device.model().notice(), Some(Notice::Imported(report)) if report.is_unsaved));
}

#[test]
fn each_edition_on_an_origin_has_its_own_theme() {
    let mut device = Device::at("link");
    device.send(Preference::Deck(Some(DeckId::Mahjong)));
    let mut theme_in = |edition: Option<&str>, choice: Option<DeckId>| {
        device.edition = edition.map(String::from);
        device.reload();
        if let Some(theme) = choice {
            device.send(Preference::Deck(Some(theme)));
        }
        device.view().deck.map(|choice| choice.current).unwrap()
    };
    theme_in(Some("cats"), Some(DeckId::Numbers));
    let decks = [Some("dogs"), Some("cats"), None].map(|edition| theme_in(edition, None));
    assert_eq!(decks, [DeckId::Edition, DeckId::Numbers, DeckId::Mahjong]);
}

fn play_classic(device: &mut Device) {
    device.go("link");
    device.send(Command::Start);
    device.win_classic_link();
}

/// Reloads, and gives what Records shows before the archive has been read, and then what it shows after.
fn records_at_once_and_later(device: &mut Device) -> [Option<Vec<Tally>>; 2] {
    device.held = Some(Vec::new());
    device.reload();
    assert_eq!(device.model().store().results().reading(), Reading::UnderWay);
    let at_once = device.model().tallies();
    device.release();
    [at_once, device.model().tallies()]
}

#[test]
fn many_results_are_shown_at_once_and_as_they_are() {
    let mut device = Device::playing("link/daily");
    device.win();
    device.go("records");
    device.import(backup(0..600));
    let changes: [fn(&mut Device); 5] = [
        |_| {},
        |device| device.send(ArchiveMessage::Delete("game7-end".into())),
        play_classic,
        |device| device.import(backup(600..700)),
        // The streak ends.
        |device| device.wall += 3 * DAY,
    ];
    let mut seen = Vec::new();
    for change in changes {
        change(&mut device);
        let [at_once, later] = records_at_once_and_later(&mut device);
        assert!(at_once.is_some() && at_once == later && !seen.contains(&later), "{at_once:?} {later:?}");
        seen.push(later);
    }
    device.send(ArchiveMessage::DeleteAll);
    assert_eq!(records_at_once_and_later(&mut device), [None, Some(Vec::new())]);
}

#[test]
fn a_summary_is_not_shown_while_it_lacks_a_result() {
    let mut device = Device::at("records");
    device.import(backup(0..600));
    device.archive_life = Some(0);
    play_classic(&mut device);
    device.archive_life = None;
    device.summary.as_ref().expect("the failed write has left it");
    let [at_once, later] = records_at_once_and_later(&mut device);
    assert_eq!((at_once, later.map(|tallies| tallies.len())), (None, Some(2)));
}
