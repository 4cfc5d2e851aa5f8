//! What fuzzing found. `cli.rs` has boards as people save them.
#![cfg(feature = "notation")]

use lianlian::link::notation::{EMPTY_MARKS, read_grid};

fn size(text: &str) -> (u8, u8) {
    let read = read_grid(text, &EMPTY_MARKS).unwrap();
    (read.board().cols(), read.board().rows())
}

#[test]
fn a_number_before_a_trailing_separator_is_one_cell() {
    assert_eq!(
        [size("21,\n"), size("21,\n21,\n"), size("21\n21\n"), size("AB,\nBA,\n")],
        [(1, 1), (1, 2), (2, 2), (2, 2)]
    );
}
