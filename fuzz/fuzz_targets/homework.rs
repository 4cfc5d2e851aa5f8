//! Homework's link, and a chat with result codes in it.
#![no_main]

use lianlian_formats::homework::Homework;
use lianlian_formats::result_code::find_all;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(homework) = Homework::read(text) {
        assert_eq!(Homework::read(&homework.to_string()), Ok(homework));
    }
    for code in find_all(text).into_iter().filter_map(|found| found.code.ok()) {
        assert_eq!(find_all(&code.write()).remove(0).code, Ok(code));
    }
});
