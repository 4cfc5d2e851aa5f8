//! Memory's misses, turns and computer.

use lianlian_model::common::player::Player;
use lianlian_model::games::controls::{Command, Prompt};
use lianlian_model::settings::Preference;
use lianlian_model::{Dialog, Message};

use crate::device::Device;

fn whose_turn(device: &Device) -> Player {
    device.view().controls.meters.seats.iter().find(|seat| seat.is_current).unwrap().player
}

fn against_computer(preference: Preference) -> Device {
    let mut device = Device::at("");
    device.send(preference);
    device.go("memory/computer");
    device.send(Command::Start);
    device.miss();
    device
}

#[test]
fn the_computer_waits_out_the_players_miss() {
    let mut device = against_computer(Preference::MissDelay(2000));
    let shown = device.faces();
    device.pick(device.face_down());
    device.wait(1_999);
    assert_eq!(device.faces(), shown);
    device.wait(1);
    assert_eq!((device.faces().len(), whose_turn(&device)), (shown.len() - 1, Player::Computer));
}

#[test]
fn a_miss_without_a_time_limit_stays_until_the_player_moves_on() {
    for preference in [Preference::MissDelay(0), Preference::Untimed(true)] {
        let mut device = against_computer(preference);
        let shown = device.faces();
        device.wait(60_000);
        assert_eq!((device.faces(), device.view().controls.prompt), (shown.clone(), Some(Prompt::PassTurn)));
        device.pick([device.face_down()[0]]);
        assert_eq!(device.faces().len(), shown.len() - 2);
        device.wait(900);
        assert_eq!(device.faces().len(), shown.len() - 1);
    }
}

#[test]
fn the_computer_plays_only_while_it_is_watched() {
    let mut device = against_computer(Preference::MissDelay(1000));
    let shown = device.faces();
    device.send(Message::Open(Dialog::Menu));
    device.wait(60_000);
    device.reload();
    device.wait(60_000);
    device.send(Command::Start);
    assert_eq!((device.faces(), whose_turn(&device)), (shown, Player::Computer));
}

#[test]
fn a_double_tap_on_a_miss_spends_nobodys_flip() {
    let mut device = Device::at("memory/together");
    let [_, second] = device.miss();
    let shown = device.faces();
    device.wait(200);
    device.pick([second]);
    assert_eq!(device.faces(), shown);
    device.wait(500);
    device.pick([second]);
    assert_eq!((device.faces().len(), whose_turn(&device)), (shown.len() - 1, Player::Seat(1)));
}

#[test]
fn a_miss_that_turned_back_stays_back_after_a_reload() {
    let mut device = Device::playing("memory/free");
    device.miss();
    device.wait(1_000);
    let shown = device.faces();
    device.reload();
    device.send(Command::Start);
    assert_eq!(device.faces(), shown);
}

#[test]
fn after_the_preview_the_screen_asks_for_a_pick_and_offers_no_start() {
    let mut device = Device::playing("memory");
    device.memorise();
    let controls = device.view().controls;
    assert_eq!(controls.prompt, Some(Prompt::PickACard));
    assert!(controls.tools.iter().map(|tool| tool.command).eq([Command::Restart]));
}
