//! The tips of a first game.

use lianlian_model::Message;
use lianlian_model::games::controls::Command;
use lianlian_model::games::tips::Tip;

use crate::device::Device;
use crate::device::matching::{numbered, path};

fn tip(device: &Device) -> Option<Tip> {
    device.model().tip()
}

#[test]
fn link_gives_tips_from_start_until_the_third_pair_and_never_again() {
    let mut device = Device::at("link");
    assert_eq!(tip(&device), None);
    device.send(Command::Start);
    assert_eq!(tip(&device), Some(Tip::PickEqual));
    let (cell, _) = device.faces()[0];
    device.pick([cell]);
    assert_eq!(tip(&device), Some(Tip::Line));
    device.pick([cell]);
    for expected in [Some(Tip::GoOn), Some(Tip::GoOn), None] {
        assert!(device.link_pair());
        assert_eq!(tip(&device), expected);
    }
    device.reload();
    device.send(Command::Restart);
    device.send(Command::Start);
    assert_eq!(tip(&device), None);
}

#[test]
fn memory_and_match_have_tips_of_their_own() {
    let mut device = Device::playing("memory");
    assert_eq!(tip(&device), Some(Tip::Memorise));
    let cells = device.memorise();
    assert_eq!(tip(&device), Some(Tip::TurnCard));
    device.pick([cells[0]]);
    assert_eq!(tip(&device), Some(Tip::PickPartner));

    let mut device = Device::playing(&path(numbered(12), "match"));
    assert_eq!(tip(&device), Some(Tip::PickLight));
    device.try_front(false);
    assert_eq!(tip(&device), Some(Tip::TakeAnswer));
}

#[test]
fn skipping_holds_for_that_game_alone_and_across_a_reload() {
    let mut device = Device::playing("link/relaxed");
    device.send(Message::SkipTips);
    device.reload();
    assert_eq!(tip(&device), None);
    device.go("memory/relaxed");
    assert_eq!(tip(&device), Some(Tip::TurnCard));
}

#[test]
fn someone_with_a_result_from_before_gets_none() {
    let mut earlier = Device::playing("link");
    earlier.win();
    let mut backup = earlier.backup();
    backup.settings.clear();
    let mut device = Device::at("records");
    device.import(backup);
    device.go("link/relaxed");
    assert_eq!(tip(&device), None);
}
