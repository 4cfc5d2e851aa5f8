//! Several players on one device.

use lianlian::Cell;
use lianlian::memory::{Game, Players, Settings, Showing};
use lianlian_formats::ranking::Size;
use lianlian_model::GameMessage;
use lianlian_model::common::player::Player;
use lianlian_model::games::memory::Seating;
use lianlian_model::settings::Preference;

use crate::device::Device;

/// The pairs of a numbered game, found by turning each card of a copy.
fn pairs(cols: u8, rows: u8, number: u64) -> Vec<[Cell; 2]> {
    let face = |&cell: &Cell| {
        let mut game = Game::deal(Settings::free(cols, rows, Players::Together(2)), number).unwrap();
        game.start(0);
        game.pick(cell, 0);
        let Some(Showing::Up(card)) = game.showing(cell, 0) else { panic!() };
        card.face
    };
    let mut cells: Vec<Cell> =
        (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col))).collect();
    cells.sort_by_key(face);
    cells.chunks(2).map(|pair| [pair[0], pair[1]]).collect()
}

#[test]
fn the_table_ends_in_the_winners_colour_and_a_draw_in_nobodys() {
    for (taken_by_first, foremost) in [(4, Some(Player::Seat(0))), (3, None), (2, Some(Player::Seat(1)))] {
        let mut device = Device::at("play/memory?size=4x3&players=2&seed=5");
        let pairs = pairs(4, 3, 5);
        let (first, second) = pairs.split_at(taken_by_first);
        device.pick(first.concat());
        device.pick([second[0][0], second[1][0]]);
        device.wait(1100);
        assert_eq!(device.view().controls.meters.foremost(), Some(Player::Seat(1)));
        device.pick(second.concat());
        assert!(device.verdict().is_some());
        assert_eq!(device.view().controls.meters.foremost(), foremost);
    }
}

#[test]
fn new_names_keep_the_game_and_a_new_table_comes_whole() {
    let mut device = Device::at("play/memory?size=4x4&players=3&seed=5");
    device.pick(pairs(4, 4, 5)[0]);
    let mut seating = device.model().seating().unwrap();
    assert_eq!((seating.players, seating.size), (3, Size(4, 4)));
    seating.names[1] = "小".into();
    device.send(GameMessage::Seat { seating: seating.clone(), wants_new_game: false });
    assert_eq!((device.faces().len(), device.model().seating()), (2, Some(seating.clone())));

    let larger = Seating { players: 4, size: Size(6, 4), ..seating };
    device.send(GameMessage::Seat { seating: larger.clone(), wants_new_game: false });
    assert_eq!((device.face_down().len(), device.model().seating()), (24, Some(larger)));
}

#[test]
fn a_finished_game_keeps_the_names_that_it_was_played_under() {
    let mut device = Device::at("play/memory?size=4x3&players=2&seed=5");
    device.send(Preference::FirstName("Ann".into()));
    device.pick(pairs(4, 3, 5).concat());
    device.send(Preference::FirstName("Bo".into()));
    let shown = device.model().store().preferences().with_names_of(&device.verdict().unwrap().outcome);
    assert_eq!(shown.name_of(Player::Seat(0)), "Ann");
}
