//! Challenge links, the game codes in them and in saves, and drawn boards.
#![no_main]

use base64::prelude::*;
use lianlian::link::drawing::Drawing;
use lianlian_formats::challenge;
use lianlian_formats::games::AnyGame;
use lianlian_formats::results::Outcome;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The checksum is put right, so that inputs get past it.
    let code = BASE64_URL_SAFE_NO_PAD.encode([bytes, &adler2::adler32_slice(bytes).to_le_bytes()].concat());
    let outcome = |game: &AnyGame| Outcome::of(game, String::new(), 0);
    if let Ok(game) = AnyGame::load(&code) {
        let again = AnyGame::load(&game.save(0)).unwrap();
        assert_eq!((again.save(0), outcome(&again)), (game.save(0), outcome(&game)));
        assert_eq!(outcome(&AnyGame::load(&game.share(0)).unwrap()).score, outcome(&game).score);
    }
    if let Ok(drawing) = code.parse::<Drawing>() {
        assert_eq!(drawing.to_string().parse(), Ok(drawing));
        let _ = drawing.deal(0);
    }
    for text in [&*code, &*String::from_utf8_lossy(bytes)] {
        if let Ok(read) = challenge::read(text) {
            let again = challenge::read(&challenge::write("stickers", &read.challenger.game, 0)).unwrap();
            assert_eq!(outcome(&again.challenger.game), outcome(&read.challenger.game));
        }
    }
});
