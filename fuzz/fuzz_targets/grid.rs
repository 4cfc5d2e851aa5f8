#![no_main]

use lianlian::link::Slot;
use lianlian::link::notation::{EMPTY_MARKS, read_grid};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(read) = read_grid(text, EMPTY_MARKS) else { return };
    let board = read.board();
    let cell = |(cell, slot): (lianlian::Cell, Slot)| {
        let mark = match slot {
            Slot::Empty => ".".into(),
            Slot::Wall => "#".into(),
            Slot::Tile(face) => face.number().to_string(),
        };
        mark + if cell.col + 1 == board.cols() { ",\n" } else { "," }
    };
    let printed: String = board.slots().map(cell).collect();
    assert_eq!(read_grid(&printed, EMPTY_MARKS).unwrap().board(), board);
});
