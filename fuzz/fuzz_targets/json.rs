#![no_main]

use lianlian::link::notation::{read_json, write_json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(read) = read_json(text) else { return };
    assert_eq!(read_json(&write_json(read.board())).unwrap().board(), read.board());
});
