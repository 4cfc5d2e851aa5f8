#[path = "../benches/common/careless.rs"]
mod careless;
#[path = "../benches/common/effort.rs"]
mod effort;

use lianlian::link::{Game, Level, Settings, Shift, Slot};

#[test]
fn the_levels_bring_in_every_shift_shapes_and_walls() {
    assert!(Level::all().count() >= 30);
    assert!(Shift::ALL.iter().all(|&shift| Level::all().any(|level| level.shift() == shift)));
    let boards: Vec<_> =
        Level::all().map(|level| Game::deal(Settings::journey(level), 0).unwrap().board().clone()).collect();
    for kind in [Slot::Wall, Slot::Empty] {
        assert!(boards.iter().filter(|board| board.slots().any(|(_, slot)| slot == kind)).count() >= 5);
    }
}

#[test]
fn the_levels_are_in_order_of_measured_effort() {
    let efforts: Vec<f64> = Level::all().map(|level| effort::of(level, 60)).collect();
    // A sample this small is good to a few percent. `cargo xtask bench tables` prints a larger one.
    assert!(efforts.is_sorted_by(|easier, harder| easier * 0.95 < *harder), "{efforts:.1?}");
}

#[test]
fn a_level_opens_when_the_one_before_is_won() {
    let open = Level::all().filter(|level| level.is_open(|before| before.number() == 4));
    assert!(open.map(Level::number).eq([1, 5]));
}
