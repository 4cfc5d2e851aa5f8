//! Drawn boards: dealing them, their faults, and their code.

use lianlian::link::drawing::{Drawing, Flaw, Paint};
use lianlian::{Cell, CodeError};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Rows parted by spaces: `o` a tile, `#` a wall, `*` ice.
fn drawn(picture: &str) -> Drawing {
    let rows: Vec<&str> = picture.split(' ').collect();
    let mut drawing = Drawing::new(rows[0].len() as u8, rows.len() as u8).unwrap();
    for (row, marks) in (0..).zip(rows) {
        for (col, mark) in (0..).zip(marks.chars()) {
            drawing.paint(Cell::new(row, col), PAINTS[".o#*".find(mark).unwrap()]);
        }
    }
    drawing
}

const PAINTS: [Paint; 4] = [Paint::Empty, Paint::Tile, Paint::Wall, Paint::Ice];

fn fault(picture: &str) -> (Flaw, Vec<(u8, u8)>) {
    let fault = drawn(picture).deal(1).unwrap_err();
    (fault.flaw, fault.cells.iter().map(|cell| (cell.row, cell.col)).collect())
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_drawing_deals_a_board_that_can_be_won_or_marks_why_not(
        (cols, rows) in (1..=16u8, 1..=16u8),
        paints in prop::collection::vec(prop::sample::select(&[0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 3][..]), 256),
        seed: u64,
    ) {
        let mut drawing = Drawing::new(cols, rows).unwrap();
        for (index, paint) in (0..=255).zip(paints) {
            drawing.paint(Cell::new(index / 16, index % 16), PAINTS[paint]);
        }
        prop_assert_eq!(drawing.to_string().parse(), Ok(drawing));
        prop_assert_eq!(drawing.deal(seed).is_ok(), drawing.deal(0).is_ok());
        match drawing.deal(seed) {
            Ok(mut deal) => {
                prop_assert_eq!(deal.solution.len(), drawing.tile_count() / 2);
                prop_assert!(deal.solution.iter().all(|&pair| deal.board.play(pair).is_ok()));
            }
            Err(fault) => {
                prop_assert_eq!(fault.cells.is_empty(), fault.flaw == Flaw::TooFewTiles);
                prop_assert!(fault.cells.iter().all(|&cell| drawing.get(cell).is_tile()));
            }
        }
    }
}

#[test]
fn each_fault_names_its_place_in_the_drawing() {
    assert_eq!(fault("... .o. ..."), (Flaw::TooFewTiles, vec![]));
    assert_eq!(fault("..... ..#.. .#o#. ..#.. .ooo."), (Flaw::SealedOff, vec![(2, 2)]));
    assert_eq!(fault(".... .oo. .... .**."), (Flaw::NeverThaws, vec![(3, 1), (3, 2)]));
    assert_eq!(fault(".... .o*. ...."), (Flaw::FrozenIn, vec![(1, 2)]));
    let (flaw, cells) = fault("....... .###### .#o.### .##..## .###.o# .######");
    assert!(flaw == Flaw::Stranded && [[(2, 2)], [(4, 5)]].iter().any(|one| cells == one));
}

#[test]
fn margins_are_left_out_and_resizing_keeps_the_middle() {
    let drawing = drawn("...... ..oo.. ..#*.. ......");
    let layout = drawing.layout();
    assert_eq!((layout.cols(), layout.rows(), layout.ice().collect()), (2, 2, vec![Cell::new(1, 1)]));
    assert_eq!(drawing.resized(2, 2), Some(drawn("oo #*")));
    assert_eq!(drawing.resized(16, 16).unwrap().resized(6, 4), Some(drawing));
}

#[test]
fn a_released_code_still_opens_and_a_bad_one_says_why() {
    let code = include_str!("fixtures/drawing-v1.txt").trim();
    assert_eq!(code.parse(), Ok(drawn(".oo.oo. ooo*ooo oo###oo .ooooo. ..o*o.. ...o...")));
    assert_eq!(code[..code.len() - 4].parse::<Drawing>(), Err(CodeError::Damaged));
    assert_eq!("A".repeat(2_000_000).parse::<Drawing>(), Err(CodeError::Illegal));
}
