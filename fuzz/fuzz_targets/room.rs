//! A room's protocol. Each line is a message from one of three players, or a deck as it travels.
#![no_main]

use lianlian::room::Room;
use lianlian::room::protocol::{self, Hello, Intent};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let hello = |name: &str| Hello {
        version: protocol::VERSION,
        name: name.into(),
        secret: name.repeat(16),
        intent: Intent::Join,
    };
    let (mut room, host) = Room::open(&hello("a"), 1, 0).unwrap();
    let passes = [host, room.enter(&hello("b"), 0).unwrap(), room.enter(&hello("c"), 0).unwrap()];
    for (now, line) in (0..).step_by(2_000).zip(text.lines()) {
        room.advance(now);
        // Its leading spaces say who sends it.
        let pass = passes[(line.len() - line.trim_start().len()) % passes.len()];
        let before = (room.roster(), room.progress());
        let heard = match (Hello::read(line), protocol::read(line)) {
            (Ok(hello), _) => room.enter(&hello, now).map(drop),
            (_, Ok(request)) => room.handle(pass, request, 100_000, now).map(drop),
            _ if line.trim().is_empty() => {
                room.lose(pass, now);
                Ok(())
            }
            (Err(refusal), _) => Err(refusal),
        };
        assert!(heard.is_ok() || before == (room.roster(), room.progress()));
        assert_eq!(protocol::read(&protocol::write(&room.roster())), Ok(room.roster()));
        let _ = lianlian_formats::room_deck::unpack(line);
    }
});
