//! Ice and veils, as a player meets them.

use lianlian::Cell;
use lianlian::link::{Deal, DealOptions, Preset, Shift};
use lianlian_model::Message;
use lianlian_model::games::controls::Command;
use lianlian_model::games::link::{SetupFault, setup_fault};
use lianlian_model::games::options::OptionFault;
use lianlian_model::platform::notice::{Notice, Speech};
use lianlian_model::settings::{Amount, BoardChoice, Preference};
use lianlian_scene::{Contents, Mark};

use crate::device::Device;

fn dealt(ice: usize, veils: usize) -> (Device, Deal) {
    let device =
        Device::playing(&format!("play/link?size=6x4&faces=6&ice={ice}&veils={veils}&clock=none&seed=3"));
    (device, DealOptions::new(6, 4, 6).ice(ice).veils(veils).deal(3).unwrap())
}

fn frozen(device: &Device) -> Vec<Cell> {
    device.cells(|look| look.is_frozen)
}

fn veiled(device: &Device) -> Vec<Cell> {
    device.cells(|look| matches!(look.contents, Contents::Veiled(_)))
}

fn said(device: &Device) -> Speech {
    device.model().speech().unwrap().1.clone()
}

#[test]
fn ice_refuses_a_pick_at_no_cost_and_its_thaw_is_told_saved_and_undone() {
    let (mut device, deal) = dealt(8, 0);
    let ice: Vec<Cell> = deal.board.ice().collect();
    assert_eq!(frozen(&device), ice);
    for message in [Message::Pick(ice[0]), Message::Peek(ice[0])] {
        device.send(message);
        assert_eq!(device.model().notice(), Some(&Notice::Frozen));
        assert!(
            device.cells(|look| look.mark != Mark::None).is_empty() && !device.view().controls.meters.helped
        );
    }
    device.pick(deal.solution[0].cells());
    let left = frozen(&device);
    assert!(matches!(said(&device), Speech::Linked { thawed: thawed @ 1.., .. } if thawed == 8 - left.len()));
    device.reload();
    device.send(Command::Start);
    assert_eq!(frozen(&device), left);
    device.send(Command::Undo);
    assert_eq!(frozen(&device), ice);
}

#[test]
fn a_veil_lifts_while_held_and_for_a_moment_after_a_miss() {
    let (mut device, deal) = dealt(0, 24);
    let first = Cell::new(0, 0);
    let other = *deal.veils.iter().find(|&&cell| deal.board.face(cell) != deal.board.face(first)).unwrap();
    let shown = |device: &Device| Vec::from_iter(device.faces().into_iter().map(|tile| tile.0));
    assert_eq!(veiled(&device).len(), 24);
    device.send(Message::Peek(first));
    assert!(shown(&device) == [first] && !device.view().controls.meters.helped);
    device.pick([other]);
    assert!(matches!(said(&device), Speech::Turned { cell, matched: Some(false), .. } if cell == other));
    device.wait(999);
    assert_eq!((shown(&device), device.next_wake()), (vec![other], Some(1)));
    device.wait(1);
    assert_eq!(shown(&device), []);

    device.send(Preference::MissDelay(0));
    device.pick([first, other]);
    device.wait(60_000);
    assert_eq!(shown(&device), [other]);
    device.pick(deal.solution.iter().flat_map(|pair| pair.cells()));
    assert!(device.verdict().is_some_and(|verdict| verdict.outcome.won && !verdict.outcome.helped));
}

#[test]
fn neither_twins_nor_a_hint_name_a_veiled_face() {
    let (mut device, deal) = dealt(0, 24);
    device.send(Command::ToggleTwins);
    device.pick([Cell::new(0, 0)]);
    assert_eq!(device.cells(|look| look.mark == Mark::Twin), []);
    device.pick([Cell::new(0, 0)]);
    device.send(Command::Hint);
    assert_eq!((said(&device), device.faces()), (Speech::Hint(None, deal.solution[0].cells()), vec![]));
}

#[test]
fn free_play_deals_every_board_with_both_and_restart_keeps_them() {
    for (&preset, seed) in Preset::ALL.iter().flat_map(|preset| (0..8).map(move |seed| (preset, seed))) {
        let mut device = Device::seeded("", seed);
        device.send(Preference::Board(BoardChoice::Preset(preset)));
        device.send(Preference::Ice(Amount::Many));
        device.send(Preference::Veils(Amount::Few));
        device.go("link/free");
        for _ in 0..2 {
            device.send(Command::Start);
            let tiles = device.cells(|look| look.identity().is_some()).len();
            assert_eq!(
                [frozen(&device).len(), veiled(&device).len()],
                [tiles / 4, tiles / 8],
                "{preset} {seed}"
            );
            device.send(Command::Restart);
        }
    }
}

#[test]
fn ice_with_a_shift_is_refused_by_name() {
    let mut device = Device::at("play/link?preset=shisen&shift=down&ice=4");
    assert_eq!(device.model().option_fault().cloned(), Some(OptionFault::IceWithShift));
    device.send(Preference::Ice(Amount::Few));
    device.send(Preference::Shift(Shift::Left));
    assert_eq!(setup_fault(device.model().store().preferences()), Some(SetupFault::IceWithShift));
}
