//! Time and records are true.

use lianlian::Cell;
use lianlian_model::decks::id::DeckId;
use lianlian_model::games::controls::{Command, Timer};
use lianlian_model::platform::notice::Speech;
use lianlian_model::session::Cover;
use lianlian_model::settings::Preference;
use lianlian_model::{BrowserMessage, Dialog, Message};

use crate::device::Device;

const HOUR: u64 = 3_600_000;

fn left(seconds: u64) -> Timer {
    Timer::Countdown { left: seconds, limit: 60 }
}

#[test]
fn setting_the_clock_changes_no_game_of_link() {
    let mut device = Device::playing("link");
    device.wait(1_000);
    device.wall -= HOUR;
    device.wait(4_000);
    device.wall += 5 * HOUR;
    device.wait(4_000);
    assert_eq!(device.timer(), left(51));
    device.win_classic_link();
    assert_eq!(device.results()[0].time, 9_000);
}

#[test]
fn classic_memory_runs_on_across_a_reload_whichever_way_the_clock_was_set() {
    for set in [|wall| wall - HOUR, |wall| wall + HOUR] {
        let mut device = Device::playing("memory");
        let cells = device.memorise();
        device.pick([cells[0]]);
        device.wall = set(device.wall);
        device.wait(3_000);
        device.reload();
        device.wait(2_000);
        assert_eq!(device.timer(), Timer::Count(5));
    }
}

#[test]
fn classic_memory_counts_the_time_that_a_phone_slept() {
    let mut device = Device::playing("memory");
    let cells = device.memorise();
    device.pick([cells[0]]);
    device.send(BrowserMessage::Hidden);
    device.wait(1_000);
    device.wall += 29_000;
    device.send(BrowserMessage::Shown);
    assert_eq!(device.timer(), Timer::Count(30));
}

#[test]
fn a_dialog_stops_the_clock_and_hides_the_faces() {
    for (path, timer, faces) in [("link", left(60), 36), ("memory/daily", Timer::Preview(10), 24)] {
        let mut device = Device::playing(path);
        device.send(Message::Open(Dialog::Menu));
        device.wait(100_000);
        assert_eq!((device.timer(), device.faces().len()), (timer, 0));
        device.send(Message::CloseDialog);
        assert_eq!((device.timer(), device.faces().len()), (timer, faces));
    }
}

#[test]
fn the_pause_key_resumes_too() {
    let mut device = Device::playing("link");
    for cover in [Some(Cover::Paused), None] {
        device.send(Message::TogglePause);
        assert_eq!(device.view().cover, cover);
    }
}

#[test]
fn start_waits_for_the_pictures_and_only_the_player_changes_them() {
    let mut device = Device::at("");
    device.send(Preference::Deck(Some(DeckId::Mahjong)));
    device.held = Some(Vec::new());
    device.go("link");
    device.send(Command::Start);
    device.wait(5_000);
    assert!(device.is_ready() && device.view().is_loading);
    device.release();
    let looks = device.looks();
    assert_eq!((device.timer(), device.faces().len()), (left(60), 36));

    device.open_tab("themes");
    device.send(Preference::Deck(Some(DeckId::Numbers)));
    device.front = 0;
    assert_eq!(device.looks(), looks);
}

#[test]
fn the_model_wakes_only_for_what_is_due() {
    let mut device = Device::at("link");
    assert_eq!(device.next_wake(), None);
    device.send(Command::Start);
    device.wait(49_300);
    assert_eq!(device.next_wake(), Some(700));
    device.wait(700);
    assert!(matches!(device.model().speech(), Some((_, Speech::TenSecondsLeft))));
    device.send(Command::Pause);
    assert_eq!(device.next_wake(), None);
}

#[test]
fn no_time_limits_holds_for_a_game_that_was_dealt_before_it_was_chosen() {
    let mut device = Device::playing("play/memory?size=3x2&preview=5&seed=1");
    let address = device.model().route.to_string();
    device.go("settings");
    device.send(Preference::Untimed(true));
    device.go(&address);
    device.send(Command::Start);
    device.wait(60_000);
    assert_eq!(device.faces().len(), 6);

    device.go("link/journey/1");
    assert_eq!((device.timer(), device.view().controls.meters.stars), (Timer::Stopwatch(0), None));

    device.go("link/lesson/veils");
    device.pick([Cell::new(1, 0), Cell::new(1, 3)]);
    device.wait(1_000);
    device.pick([Cell::new(0, 0), Cell::new(0, 3)]);
    device.wait(60_000);
    assert_eq!(device.faces().len(), 1);
}

#[test]
fn a_timed_preview_waits_while_the_tab_is_hidden_or_reloading() {
    let mut device = Device::playing("memory/daily");
    device.wait(3_000);
    device.send(BrowserMessage::Hidden);
    device.wait(60_000);
    device.send(BrowserMessage::Shown);
    for left in [7, 5] {
        assert_eq!((device.view().cover, device.faces().len()), (Some(Cover::Paused), 0));
        device.send(Command::Start);
        assert_eq!((device.timer(), device.faces().len()), (Timer::Preview(left), 24));
        device.wait(2_000);
        device.send(BrowserMessage::Hidden);
        device.wall += HOUR;
        device.reload();
    }
    device.send(Command::Start);
    device.wait(3_000);
    assert_eq!((device.view().cover, device.faces().len()), (None, 0));
}

#[test]
fn classic_memory_that_was_left_overnight_offers_a_fresh_start() {
    let mut device = Device::playing("memory");
    let cells = device.memorise();
    device.pick([cells[0]]);
    device.wait(3_000);
    assert_eq!(device.view().controls.impasse, None);
    device.send(BrowserMessage::Hidden);
    device.wall += 20 * HOUR;
    device.send(BrowserMessage::Shown);
    device.reload();
    assert_eq!(device.timer(), Timer::Stopwatch(72_003));
    let ways = device.view().controls.impasse.unwrap().ways;
    assert!(ways.iter().map(|way| way.command).eq([Command::Restart, Command::PlayOn]));
    device.send(Command::PlayOn);
    assert_eq!(device.view().controls.impasse, None);
}
