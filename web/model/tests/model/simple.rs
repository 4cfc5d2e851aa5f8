//! Simple mode stays on, cannot be lost, and is left only on purpose.

use lianlian::Cell;
use lianlian::deck::Card;
use lianlian_model::common::fault::Fault;
use lianlian_model::navigation::route::Route;
use lianlian_model::settings::Preference;
use lianlian_model::simple::{SimpleFault, SimpleMessage, SimpleView};
use lianlian_model::{BrowserMessage, Message};
use lianlian_scene::{Mark, Picture};

use crate::device::Device;

const FAMILY: [&str; 6] = ["Anna", "Ben", "Chen", "Dara", "Eli", "Femi"];

fn family(count: usize) -> Vec<Card> {
    FAMILY[..count].iter().filter_map(|name| Card::new(name, "")).collect()
}

fn locked(game: &str) -> Device {
    let mut device = Device::keeping(family(6));
    device.go(&format!("simple/{game}/6/own-a"));
    device
}

fn view(device: &Device) -> SimpleView {
    device.model().simple().unwrap()
}

fn held(device: &Device) -> Vec<Cell> {
    device.cells(|look| look.mark == Mark::Held)
}

fn leave(device: &mut Device) {
    device.send(SimpleMessage::ToggleGate);
    let [first, second] = view(device).gate.unwrap().factors;
    device.send(SimpleMessage::Leave(format!(" {} ", first * second)));
}

/// Taps anywhere, twice each time, until the button comes. Gives the number of taps.
fn tap_at_random(device: &mut Device, mut seed: usize) -> usize {
    for taps in 0..5_000 {
        if view(device).offers_again {
            return taps;
        }
        seed = (seed * 1_103_515_245 + 12_345) % (1 << 31);
        let cells = device.cells(|_| true);
        device.pick([cells[(seed >> 16) % cells.len()]; 2]);
        assert_eq!(device.model().notice(), None);
        device.wait(700);
    }
    panic!("the game does not end");
}

#[test]
fn any_tapping_ends_in_a_win_with_every_name_spoken_and_nothing_recorded() {
    for game in ["memory", "link"] {
        let mut device = locked(game);
        for seed in 0..8 {
            device.pronounced.clear();
            assert!(tap_at_random(&mut device, seed) >= 12);
            let mut spoken: Vec<&str> = device.pronounced.iter().map(|(words, _)| &**words).collect();
            assert_eq!(view(&device).found, [Picture::Words(spoken[5].into())]);
            spoken.sort_unstable();
            assert_eq!(spoken, FAMILY);
            device.send(SimpleMessage::PlayAgain);
            assert!(view(&device).found.is_empty());
        }
        assert!(device.games().is_empty() && device.results().is_empty());
    }
}

#[test]
fn a_second_tap_or_a_long_press_keeps_the_tile_held() {
    let mut device = locked("link");
    let cell = Cell::new(0, 0);
    device.pick([cell; 2]);
    device.wait(3_000);
    device.pick([cell]);
    device.send(Message::Peek(Cell::new(0, 1)));
    assert_eq!(held(&device), [cell]);
}

#[test]
fn a_double_tap_does_not_cut_a_miss_short() {
    let mut device = locked("memory");
    device.send(Preference::MissDelay(0));
    let [_, second] = device.miss();
    let face_down = device.face_down().len();
    device.wait(600);
    device.pick([second]);
    assert_eq!((device.face_down().len(), held(&device)), (face_down, vec![]));
    device.wait(1_500);
    assert_eq!(device.face_down().len(), face_down + 2);
}

#[test]
fn equal_tiles_that_cannot_be_joined_bring_a_hint() {
    let mut hints = 0;
    for seed in 0..10 {
        let mut device = Device::seeded("simple/link/10/stickers", seed);
        let faces = device.faces();
        let inner = faces.iter().find(|(cell, _)| *cell == Cell::new(1, 1)).unwrap().1;
        device.pick(faces.iter().filter(|(_, face)| *face == inner).map(|(cell, _)| *cell));
        if device.faces().len() == 20 {
            hints += 1;
            device.wait(1_000);
            device.pick(device.hinted());
            assert_eq!(device.faces().len(), 18);
        }
    }
    assert!(hints > 0);
}

#[test]
fn the_lock_outlasts_other_addresses_a_reload_and_a_restart() {
    let mut device = locked("link");
    device.link_pair();
    let faces = device.faces();
    for path in ["", "settings", "deck/own-a", "r/482913", "simple/match/6/own-a", "simple/link/7/own-a"] {
        device.go(path);
        assert_eq!(device.faces(), faces, "{path}");
    }
    device.reload();
    assert_eq!(device.faces(), faces);
    assert!(device.link_pair());
    assert_eq!(device.faces().len(), 8);
    device.open_tab("");
    assert_eq!((view(&device).fault, device.faces().len()), (None, 12));
    device.send(BrowserMessage::UpdateReady);
    assert!(!device.model().has_update());
}

#[test]
fn only_the_right_answer_leaves_and_every_tab_follows() {
    let mut device = locked("memory");
    device.open_tab("");
    device.send(SimpleMessage::Leave("36".into()));
    device.send(SimpleMessage::ToggleGate);
    device.send(SimpleMessage::Leave("7".into()));
    assert!(view(&device).gate.unwrap().was_missed);
    device.pick([Cell::new(0, 0)]);
    assert_eq!(view(&device).gate, None);
    leave(&mut device);
    for front in [0, 1] {
        device.front = front;
        assert_eq!(*device.model().route, Route::parse("deck/own-a"));
    }
    device.open_tab("");
    assert_eq!(*device.model().route, Route::Home);
}

#[test]
fn a_link_that_gives_no_game_locks_nothing() {
    let mut device = Device::keeping(family(2));
    device.go("simple/memory/3/own-a");
    assert_eq!(view(&device).fault, Some(SimpleFault::TooFewCards));
    device.go("simple/memory/3/own-b");
    assert!(matches!(view(&device).fault, Some(SimpleFault::Unopened(_, Fault::Damaged))));
    device.go("simple/match/3/animals");
    assert_eq!(*device.model().route, Route::NoGame);
    device.go("");
    assert_eq!(*device.model().route, Route::Home);
}

#[test]
fn a_deck_that_shrinks_gets_a_smaller_board_and_one_that_is_gone_can_be_left() {
    let mut device = locked("link");
    device.put_deck("own-a", family(5));
    device.reload();
    assert_eq!(device.faces().len(), 8);
    device.decks.clear();
    device.reload();
    assert!(view(&device).fault.is_some());
    leave(&mut device);
    assert_eq!(*device.model().route, Route::Home);
}

#[test]
fn neither_a_backup_nor_another_edition_takes_the_lock() {
    let mut device = locked("memory");
    assert!(device.storage["lianlian.setting.simple"].contains(r#"["simple","memory/6/own-a"]"#));
    let mut other = Device::at("");
    other.import(device.backup());
    other.open_tab("");
    assert_eq!(*other.model().route, Route::Home);
    device.edition = Some("Pets".into());
    device.open_tab("");
    assert_eq!(*device.model().route, Route::Home);
}

#[test]
fn with_the_sound_off_a_name_is_only_shown() {
    let mut device = locked("link");
    device.send(Preference::Sound(false));
    device.link_pair();
    assert_eq!((view(&device).found.len(), device.pronounced.len()), (1, 0));
}
