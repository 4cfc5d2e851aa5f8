//! Writing boards back, and what fuzzing found. `cli.rs` has boards as people save them.
#![cfg(feature = "notation")]

mod common;

use lianlian::link::notation::{EMPTY_MARKS, read_grid, read_json, write_grid, write_json};
use proptest::prelude::*;

fn size(text: &str) -> (u8, u8) {
    let read = read_grid(text, EMPTY_MARKS).unwrap();
    (read.board().cols(), read.board().rows())
}

#[test]
fn a_number_before_a_trailing_separator_is_one_cell() {
    assert_eq!(
        [size("21,\n"), size("21,\n21,\n"), size("21\n21\n"), size("AB,\nBA,\n")],
        [(1, 1), (1, 2), (2, 2), (2, 2)]
    );
}

#[test]
fn a_column_of_numbers_may_end_in_walls_and_gaps() {
    assert_eq!(size("21,\n#,\n.,\n"), (1, 3));
}

#[test]
fn a_separator_inside_quotes_parts_nothing() {
    assert_eq!([size("\"a,b\" \"c\" \"c\"\n\"d\" \"a,b\" \"d\"\n"), size("(|#|]\n")], [(3, 2), (3, 1)]);
}

#[test]
fn json_is_written_as_it_is_read() {
    let text = r#"{"rows":[[1,0,1],[2,-1,2]],"ring":false,"shift":"none","ice":[[1,2]]}"#;
    assert_eq!(write_json(read_json(text).unwrap().board()), text);
}

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn a_written_board_reads_back(board in common::boards(6, 5, 12)) {
        prop_assert_eq!(read_json(&write_json(&board)).unwrap().board().clone(), board.clone());
        let text = write_grid(&board);
        prop_assert!(read_grid(&text, EMPTY_MARKS).unwrap().board().slots().eq(board.slots()), "{}", text);
    }
}
