//! Drawing a board, keeping it, and playing it.

use lianlian::link::drawing::{Drawing, Flaw, Paint};
use lianlian::{Cell, CodeError};
use lianlian_formats::ranking::Size;
use lianlian_model::drawing::{DrawingMessage, DrawingView, Mirroring};
use lianlian_model::games::link::drawn::play_route;
use lianlian_model::games::options::OptionFault;
use lianlian_model::room::RoomMessage;
use lianlian_model::room::choices::Choice;

use crate::device::Device;
use crate::network::Network;

fn view(device: &Device) -> DrawingView {
    device.model().drawing().unwrap()
}

fn painted(device: &Device, wanted: Paint) -> Vec<(u8, u8)> {
    let drawing = view(device).drawing;
    drawing.cells().filter(|&(_, paint)| paint == wanted).map(|(cell, _)| (cell.row, cell.col)).collect()
}

fn stroke(device: &mut Device, from: (u8, u8), to: (u8, u8)) {
    device.send(DrawingMessage::Begin(Cell::new(from.0, from.1)));
    device.send(DrawingMessage::Extend(Cell::new(to.0, to.1)));
    device.send(DrawingMessage::End);
}

/// Twelve tiles, in two columns.
fn draw_posts(device: &mut Device) -> Drawing {
    device.go("draw");
    stroke(device, (1, 1), (6, 1));
    view(device).drawing
}

#[test]
fn a_quick_stroke_leaves_no_gaps_is_mirrored_and_is_undone_whole() {
    let mut device = Device::at("draw");
    stroke(&mut device, (0, 0), (2, 2));
    let tiles = [(0, 0), (0, 7), (1, 1), (1, 6), (2, 2), (2, 5)];
    assert_eq!(painted(&device, Paint::Tile), tiles);
    device.send(DrawingMessage::Mirror(Mirroring::Quarters));
    device.send(DrawingMessage::Brush(Paint::Wall));
    device.send(DrawingMessage::Dab(Cell::new(3, 0)));
    assert_eq!(painted(&device, Paint::Wall), [(3, 0), (3, 7), (6, 0), (6, 7)]);
    device.send(DrawingMessage::Dab(Cell::new(6, 7)));
    assert_eq!(painted(&device, Paint::Wall), []);
    for _ in 0..3 {
        device.send(DrawingMessage::Undo);
    }
    assert!(view(&device).drawing.is_blank() && !view(&device).can_undo);
    device.send(DrawingMessage::Redo);
    device.reload();
    assert_eq!(painted(&device, Paint::Tile), tiles);
}

#[test]
fn clearing_and_a_smaller_grid_can_be_undone() {
    let mut device = Device::at("draw");
    stroke(&mut device, (0, 0), (9, 0));
    let whole = view(&device).drawing;
    for change in [DrawingMessage::Clear, DrawingMessage::Resize(Size(7, 7))] {
        device.send(change);
        assert!(view(&device).drawing.tile_count() < whole.tile_count());
        device.send(DrawingMessage::Undo);
        assert_eq!(view(&device).drawing, whole);
    }
}

#[test]
fn ice_that_would_never_thaw_is_marked() {
    let mut device = Device::at("");
    draw_posts(&mut device);
    assert_eq!(view(&device).fault, None);
    device.send(DrawingMessage::Brush(Paint::Ice));
    device.send(DrawingMessage::Dab(Cell::new(9, 0)));
    let fault = view(&device).fault.unwrap();
    assert_eq!((fault.flaw, fault.cells), (Flaw::NeverThaws, vec![Cell::new(9, 0), Cell::new(9, 7)]));
}

#[test]
fn a_friend_plays_it_and_can_change_it_without_losing_their_own() {
    let sent = draw_posts(&mut Device::at(""));
    let mut friend = Device::at("draw");
    stroke(&mut friend, (0, 0), (0, 3));
    let own = view(&friend).drawing;
    friend.go(&play_route(sent).to_string());
    let editor = friend.view().numbered.unwrap().0.editor().unwrap();
    friend.send(lianlian_model::games::controls::Command::Start);
    assert_eq!(friend.faces().len(), 12);
    friend.link_pair();
    friend.reload();
    friend.send(lianlian_model::games::controls::Command::Start);
    assert_eq!(friend.faces().len(), 10);
    friend.win();
    friend.go(&editor.to_string());
    assert_eq!((view(&friend).drawing, view(&friend).kept), (sent, vec![own]));
    stroke(&mut friend, (8, 0), (8, 0));
    friend.reload();
    assert_eq!(view(&friend).drawing.tile_count(), 14);
}

#[test]
fn kept_boards_reach_another_tab_and_a_backup_and_stay_deleted() {
    let mut device = Device::at("draw");
    device.open_tab("");
    let drawing = draw_posts(&mut device);
    device.send(DrawingMessage::Keep);
    device.send(DrawingMessage::Keep);
    device.front = 0;
    assert_eq!(view(&device).kept, [drawing]);
    let mut other = Device::at("records");
    other.import(device.model().store().everything());
    other.go("draw");
    assert_eq!(view(&other).kept, [drawing]);
    device.send(DrawingMessage::Delete(drawing));
    device.front = 1;
    assert_eq!(view(&device).kept, []);
    device.reload();
    assert_eq!(view(&device).kept, []);
}

#[test]
fn a_bad_or_oversized_link_says_so_and_leaves_the_drawing_alone() {
    let mut device = Device::at("");
    let drawing = draw_posts(&mut device);
    let code = drawing.to_string();
    for bad in [&code[..code.len() - 3], "%3Cb%3E", &"A".repeat(1_000_000)] {
        device.go(&format!("play/link?drawing={bad}"));
        assert_eq!(device.model().option_fault(), Some(&OptionFault::Drawing(CodeError::Damaged)));
        device.go(&format!("draw/{bad}"));
        assert_eq!((view(&device).bad_link, view(&device).drawing), (Some(CodeError::Damaged), drawing));
    }
}

#[test]
fn a_host_races_a_guest_on_a_kept_board() {
    let mut network = Network::of(0, 1);
    network.join_with("Host", |device| {
        draw_posts(device);
        device.send(DrawingMessage::Keep);
        device.go("room");
    });
    network.join("Guest");
    let drawn = network.view(0).hosting.unwrap().boards.pop().unwrap();
    network.host(RoomMessage::Choose(Choice::Board(drawn)));
    network.start();
    assert_eq!(network.devices[1].faces().len(), 12);
    while network.devices[1].link_pair() {}
    network.wait(1_000);
    assert_eq!(network.view(0).round.unwrap().lines[0].entrant.place, Some(1));
}
