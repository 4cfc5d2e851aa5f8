#![no_main]

use lianlian::link::Slot;
use lianlian::link::notation::read_json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(read) = read_json(text) else { return };
    let board = read.board();
    let number = |(_, slot)| match slot {
        Slot::Empty => 0,
        Slot::Wall => -1,
        Slot::Tile(face) => i32::from(face.number()),
    };
    let cells: Vec<i32> = board.slots().map(number).collect();
    let rows: Vec<_> = cells.chunks(board.cols().into()).collect();
    let printed = format!(r#"{{"rows":{rows:?},"ring":{},"shift":"{}"}}"#, board.ring(), board.shift());
    assert_eq!(read_json(&printed).unwrap().board(), board);
});
