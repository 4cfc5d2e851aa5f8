//! What fuzzing found. `cli.rs` has boards as people save them.
#![cfg(feature = "notation")]

use lianlian::link::notation::{EMPTY_MARKS, read_grid};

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
