#![no_main]

use lianlian_formats::save::Save;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(save) = Save::parse(text) {
        assert_eq!(Save::parse(&save.to_json()), Ok(save));
    }
});
