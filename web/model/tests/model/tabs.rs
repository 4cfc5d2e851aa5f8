//! One game, open in two tabs.

use lianlian_model::BrowserMessage;
use lianlian_model::games::controls::Command;

use crate::device::Device;

/// One pair in, and paused in the first tab; the second is in front.
fn in_two_tabs() -> Device {
    let mut device = Device::playing("link");
    device.link_pair();
    device.send(Command::Pause);
    device.open_tab("link");
    device
}

fn scores_after_reloads(device: &mut Device) -> [u32; 2] {
    [0, 1].map(|tab| {
        device.front = tab;
        device.reload();
        device.score()
    })
}

#[test]
fn the_waiting_tab_follows_to_the_end_and_the_game_counts_once() {
    let mut device = in_two_tabs();
    device.send(Command::Start);
    device.link_pair();
    assert_eq!(device.tabs[0].model.view().play().unwrap().controls.meters.score, Some(2));
    device.win_classic_link();
    device.front = 0;
    assert!(device.is_ready());
    assert_eq!((device.games().len(), device.results().len()), (0, 1));
}

#[test]
fn played_in_both_it_becomes_two_games() {
    let mut device = in_two_tabs();
    for tab in [0, 1] {
        device.front = tab;
        device.send(Command::Start);
    }
    device.link_pair();
    assert_eq!((scores_after_reloads(&mut device), device.games().len()), ([1, 2], 2));
}

#[test]
fn a_restart_in_one_leaves_the_game_in_the_other() {
    let mut device = in_two_tabs();
    device.send(Command::Restart);
    device.send(Command::Start);
    device.link_pair();
    device.link_pair();
    assert_eq!(scores_after_reloads(&mut device), [1, 2]);
    device.front = 0;
    device.send(Command::Start);
    device.win_classic_link();
    let tally =
        &lianlian_model::records::tallies(device.model().store().results(), device.model().today())[0];
    assert_eq!((tally.played, tally.won), (1, 1));
}

#[test]
fn a_tab_that_only_shows_a_running_game_does_not_split_it() {
    let mut device = Device::playing("memory");
    let cells = device.memorise();
    device.pick([cells[0]]);
    device.open_tab("memory");
    device.reload();
    device.front = 0;
    device.pick(cells[1..4].to_vec());
    assert_eq!((device.games().len(), device.tabs[1].model.view().board()), (1, device.model().board()));
}

#[test]
fn a_tab_that_heard_nothing_for_a_while_catches_up() {
    let mut device = in_two_tabs();
    let asleep = device.tabs.remove(0);
    device.front = 0;
    device.send(Command::Start);
    device.win_classic_link();
    device.tabs[0] = asleep;
    device.send(BrowserMessage::Reread(device.storage.clone()));
    assert!(device.is_ready());
}
