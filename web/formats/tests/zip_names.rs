//! Names in zips that do not say what they are written in.

use std::io::Cursor;

use lianlian_formats::theme::ThemeFile;
use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

/// Whether the name is taken for GBK. It is written as ASCII first, which leaves it unmarked.
fn is_recoded(name: &[u8], system: System) -> bool {
    let (stand_in, mut zip) = ("x".repeat(name.len()), ZipWriter::new(Cursor::new(Vec::new())));
    zip.start_file(format!("{stand_in}.png"), SimpleFileOptions::DEFAULT.system(system)).unwrap();
    let mut bytes = zip.finish().unwrap().into_inner();
    while let Some(at) = bytes.windows(name.len()).position(|part| part == stand_in.as_bytes()) {
        bytes[at..at + name.len()].copy_from_slice(name);
    }
    let mut file = ThemeFile::open(bytes).unwrap();
    file.recode_paths(|_| Some("recoded".into()));
    file.paths().eq([b"recoded"])
}

#[test]
fn gbk_is_told_from_unmarked_utf8() {
    let (cat, dog) = (b"\xc3\xa8", b"\xb9\xb7");
    assert!(is_recoded(cat, System::Dos) && is_recoded(dog, System::Dos) && is_recoded(dog, System::Unix));
    assert!(!is_recoded("猫".as_bytes(), System::Dos) && !is_recoded("è".as_bytes(), System::Unix));
}
