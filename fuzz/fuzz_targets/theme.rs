#![no_main]

use lianlian_formats::theme::{ThemeFile, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = ThemeFile::open(bytes.to_vec()) else { return };
    (0..file.paths().count()).for_each(|index| drop(file.read(index)));
    if let Ok(Some(manifest)) = file.manifest() {
        assert_eq!(ThemeFile::open(write(&manifest, &[]).unwrap()).unwrap().manifest(), Ok(Some(manifest)));
    }
});
