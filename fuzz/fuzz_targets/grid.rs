#![no_main]

use lianlian::link::notation::{EMPTY_MARKS, read_grid, write_grid};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(read) = read_grid(text, EMPTY_MARKS) else { return };
    assert_eq!(read_grid(&write_grid(read.board()), EMPTY_MARKS).unwrap().board(), read.board());
});
