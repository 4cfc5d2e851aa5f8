//! The game codes in links and saves. The checksum is put right, so that inputs get past it.
#![no_main]

use base64::prelude::*;
use lianlian_formats::any_game::AnyGame;
use lianlian_formats::results::Outcome;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let code = BASE64_URL_SAFE_NO_PAD.encode([bytes, &adler2::adler32_slice(bytes).to_le_bytes()].concat());
    let Ok(game) = AnyGame::load(&code) else { return };
    let outcome = |game: &AnyGame| Outcome::of(game, false, String::new(), 0);
    let again = AnyGame::load(&game.save(0)).unwrap();
    assert_eq!((again.save(0), outcome(&again)), (game.save(0), outcome(&game)));
    assert_eq!(outcome(&AnyGame::load(&game.share(0)).unwrap()).score, outcome(&game).score);
});
