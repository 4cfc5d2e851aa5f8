//! A game is never lost unasked.

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::save::Save;
use lianlian_model::games::controls::{Command, Summary};
use lianlian_model::navigation::slot::Slot;
use lianlian_model::platform::notice::Notice;
use lianlian_model::session::Cover;
use lianlian_model::settings::Preference;
use lianlian_model::{Dialog, GameMessage, Message};

use crate::device::Device;

const FREE: Slot = Slot::Free(GameKind::Link);

fn one_pair_in() -> Device {
    let mut device = Device::playing("link");
    assert!(device.link_pair());
    device
}

#[test]
fn a_reload_brings_the_game_back_paused() {
    let mut device = one_pair_in();
    let board = device.faces();
    device.reload();
    assert_eq!((device.view().cover, device.faces()), (Some(Cover::Paused), vec![]));
    device.send(Command::Start);
    assert_eq!(device.faces(), board);
}

#[test]
fn looking_at_a_game_stores_nothing() {
    for path in ["link", "memory", "link/daily", "memory/together"] {
        let mut device = Device::at(path);
        device.reload();
        device.go("");
        assert_eq!(device.games(), []);
    }
}

#[test]
fn take_back_outlasts_restarts_reloads_and_messages() {
    let mut device = one_pair_in();
    let board = device.faces();
    for command in [Command::Restart, Command::Restart, Command::Start, Command::Hint, Command::Restart] {
        device.send(command);
        device.send(Message::Notify(Notice::Copied));
        device.reload();
        assert!(device.view().can_take_back);
    }
    device.send(Command::Start);
    device.wait(61_000);
    device.send(Command::TakeBack);
    device.send(Command::Start);
    assert_eq!((device.faces(), device.games().len(), device.view().can_take_back), (board, 1, false));
}

#[test]
fn the_first_move_ends_the_offer_and_the_old_game() {
    let mut device = one_pair_in();
    device.send(Command::Restart);
    device.send(Command::Start);
    device.link_pair();
    assert_eq!((device.view().can_take_back, device.games().len()), (false, 1));
}

#[test]
fn a_replaced_game_that_was_played_on_is_no_longer_replaced() {
    let mut device = one_pair_in();
    device.send(Command::Restart);
    device.go("");
    let ids: Vec<String> = device.games().into_iter().map(|game| game.id).collect();
    let old = device.model().unfinished()[0].clone();
    let new = ids.into_iter().find(|id| *id != old.id).unwrap();
    for id in [old.id, new] {
        device.send(GameMessage::Choose(old.slot, id));
        device.go("link");
        device.send(Command::Start);
        device.link_pair();
        device.go("");
    }
    assert!(device.model().unfinished().iter().map(|game| game.done).eq([1, 2]));
}

#[test]
fn every_free_game_can_be_found_and_resumed_or_discarded() {
    let mut device = Device::at("");
    let mut boards = Vec::new();
    for starts in [true, false, true] {
        device.go("link/setup");
        device.send(GameMessage::Deal(FREE));
        if starts {
            device.send(Command::Start);
            boards.insert(0, device.faces());
        }
    }
    device.go("unfinished");
    let games = device.model().unfinished();
    assert_eq!((games.len(), device.games().len()), (2, 2));
    for (game, board) in games.iter().zip(boards) {
        device.send(GameMessage::Choose(FREE, game.id.clone()));
        device.go("link/free");
        device.send(Command::Start);
        assert_eq!(device.faces(), board);
        device.go("unfinished");
    }
    device.send(GameMessage::Discard(games[0].id.clone()));
    assert!(device.games().iter().map(|game| &game.id).eq([&games[1].id]));
}

#[test]
fn looking_at_together_leaves_continue_alone() {
    let mut device = Device::at("memory/together");
    device.miss();
    device.go("link");
    device.send(Command::Start);
    device.go("memory/together");
    device.wait(5_000);
    device.go("");
    assert!(
        device
            .model()
            .unfinished()
            .iter()
            .map(|game| game.slot)
            .eq([Slot::Classic(GameKind::Link), Slot::Together])
    );
}

#[test]
fn a_reload_keeps_the_result_and_a_new_visit_offers_start() {
    let mut device = Device::playing("memory");
    let cells = device.memorise();
    device.pick(cells);
    let verdict = device.verdict().unwrap();
    assert!(matches!(verdict.summary, Summary::Reviewed(_)));
    device.reload();
    assert_eq!((device.verdict(), device.results().len()), (Some(verdict), 1));
    device.send(Command::Share);
    assert!(matches!(device.model().dialog.cloned(), Some(Dialog::Share(_))));
    device.load_again(false);
    device.reload();
    assert!(device.is_ready());
}

#[test]
fn a_lost_game_can_be_finished_after_a_reload() {
    let mut device = one_pair_in();
    device.wait(60_000);
    device.reload();
    device.send(Command::DropClock);
    device.reload();
    device.send(Command::Start);
    device.win_classic_link();
    let mut results: Vec<_> = device.results().iter().map(|outcome| (outcome.won, outcome.helped)).collect();
    results.sort();
    assert_eq!(results, [(false, false), (true, true)]);
}

#[test]
fn giving_up_memory_asks_first() {
    let mut device = Device::playing("memory");
    let cells = device.memorise();
    device.pick([cells[0]]);
    for command in [Command::PlayAgain, Command::ConfirmGiveUp, Command::GiveUp] {
        device.send(command);
        assert_eq!(device.faces().len(), 1);
    }
    device.send(Command::ConfirmGiveUp);
    assert!(device.is_ready() && !device.view().can_take_back);
    assert!(matches!(&device.results()[..], [result] if result.given_up && !result.won));
}

#[test]
fn a_backup_does_not_revive_a_finished_game() {
    let mut device = one_pair_in();
    let backup = device.model().store().everything();
    device.win_classic_link();
    device.go("records");
    device.import(backup);
    assert_eq!((device.model().unfinished(), device.results().len()), (vec![], 1));
}

#[test]
fn the_released_backup_opens_whole() {
    let backup = Save::parse(include_str!("../../../formats/tests/fixtures/save-v1.json")).unwrap();
    let mut device = Device::at("records");
    device.import(backup.clone());
    device.reload();
    let kept = device.model().store().everything();
    assert!(backup.games.iter().all(|game| kept.games.contains(game)));
    assert!(backup.settings.iter().all(|setting| kept.settings.contains(setting)));
    assert_eq!((device.model().unfinished().len(), kept.results.len()), (3, 3));
}

#[test]
fn what_cannot_be_read_is_copied_before_its_key_is_used() {
    let mut device = Device::at("");
    device.storage.insert("lianlian.setting.sound".into(), "{torn".into());
    device.reload();
    assert_eq!(device.model().notice(), Some(&Notice::SetAside));
    for on in [false, true] {
        device.send(Preference::Sound(on));
    }
    device.reload();
    assert!(device.model().store().unreadable().values().eq(["{torn"]));
}
