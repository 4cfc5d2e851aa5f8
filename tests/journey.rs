#[path = "../benches/common/effort.rs"]
mod effort;

use lianlian::Cell;
use lianlian::link::{Game, Level, Settings, Shift, Slot};

const FIRST_HALF: usize = 32;

fn second_half() -> impl Iterator<Item = Level> {
    Level::all().skip(FIRST_HALF)
}

#[test]
fn the_levels_bring_in_every_shift_shapes_and_walls() {
    assert_eq!(Level::all().count(), 64);
    assert!(Shift::ALL.iter().all(|&shift| Level::all().any(|level| level.shift() == shift)));
    let boards: Vec<_> =
        Level::all().map(|level| Game::deal(Settings::journey(level), 0).unwrap().board().clone()).collect();
    for kind in [Slot::Wall, Slot::Empty] {
        assert!(boards.iter().filter(|board| board.slots().any(|(_, slot)| slot == kind)).count() >= 5);
    }
}

#[test]
fn the_first_half_is_in_order_of_measured_effort() {
    let efforts: Vec<f64> = Level::all().take(FIRST_HALF).map(|level| effort::of(level, 60).looks).collect();
    // A sample this small is good to a few percent. `cargo xtask bench tables` prints a larger one.
    assert!(efforts.is_sorted_by(|easier, harder| easier * 0.95 < *harder), "{efforts:.1?}");
}

#[test]
fn a_level_opens_when_the_one_before_is_won() {
    let open = Level::all().filter(|level| level.is_open(|before| before.number() == 4));
    assert!(open.map(Level::number).eq([1, 5]));
}

/// The simulated player also fails here if a stuck board cannot be shuffled.
#[test]
fn the_second_half_has_its_modelled_times_and_a_rest_after_each_hard_level() {
    let modelled: Vec<f64> = second_half().map(|level| effort::of(level, 60).seconds()).collect();
    for (level, modelled) in second_half().zip(&modelled) {
        let ratio = level.time() as f64 / 1000.0 / modelled;
        assert!((0.88..1.12).contains(&ratio), "{level:?}: {ratio}");
    }
    // Each fourth level is a hard one.
    assert!(modelled[3..].windows(2).step_by(4).all(|pair| pair[1] < 0.8 * pair[0]), "{modelled:.0?}");
}

#[test]
fn each_level_is_dealt_as_it_is_drawn_and_fits_a_phone() {
    for (level, seed) in second_half().flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        let (layout, game) = (level.layout(), Game::deal(Settings::journey(level), seed).unwrap());
        let board = game.board();
        assert!(board.tiles().map(|tile| tile.0).eq(layout.tiles().map(|tile| tile.0)), "{level:?}");
        assert!(board.ice().eq(layout.ice()) && game.first_veils().eq(level.veils()), "{level:?}");
        assert!(board.ice().count() + game.first_veils().count() > 0 && game.solution().is_some());
        assert!(board.cols() <= 10 && board.rows() <= 14, "{level:?}");
    }
}

/// Alone with its only neighbour, it could never leave, however they were shuffled.
#[test]
fn no_frozen_tile_hangs_on_one_neighbour() {
    for level in second_half() {
        let board = level.layout();
        for ice in board.ice() {
            let is_beside = |cell: &Cell| cell.row.abs_diff(ice.row) + cell.col.abs_diff(ice.col) == 1;
            assert!(board.tiles().map(|tile| tile.0).filter(is_beside).count() >= 2, "{level:?}: {ice:?}");
        }
    }
}
