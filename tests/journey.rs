#[path = "../benches/common/effort.rs"]
mod effort;

use lianlian::link::{Level, Shift, Slot};

#[test]
fn the_levels_bring_in_every_shift_shapes_and_walls() {
    assert!(Level::all().count() >= 30);
    assert!(Shift::ALL.iter().all(|&shift| Level::all().any(|level| level.shift() == shift)));
    let boards: Vec<_> = Level::all().map(|level| level.options().deal(0).unwrap().board).collect();
    for kind in [Slot::Wall, Slot::Empty] {
        assert!(boards.iter().filter(|board| board.slots().any(|(_, slot)| slot == kind)).count() >= 5);
    }
}

#[test]
fn the_levels_are_in_order_of_measured_effort() {
    let efforts: Vec<f64> = Level::all().map(effort::of).collect();
    assert!(efforts.is_sorted(), "{efforts:.1?}");
}
