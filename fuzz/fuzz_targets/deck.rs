//! A deck's link, and the text that is packed in it.
#![no_main]

use base64::prelude::*;
use lianlian::deck::link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let unpacked = link::parse(&String::from_utf8_lossy(bytes));
    for deck in [unpacked, link::read(&BASE64_URL_SAFE_NO_PAD.encode(bytes))].into_iter().flatten() {
        assert_eq!(link::read(&link::write(&deck).unwrap()), Ok(deck));
    }
});
