//! Names in zips that do not say what they are written in.

use std::io::Cursor;

use lianlian_formats::theme::ThemeFile;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The name is written as ASCII first, which leaves it unmarked.
fn zipped(name: &[u8]) -> ThemeFile {
    let stand_in = "x".repeat(name.len());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(format!("{stand_in}.png"), SimpleFileOptions::DEFAULT).unwrap();
    let mut bytes = zip.finish().unwrap().into_inner();
    while let Some(at) = bytes.windows(name.len()).position(|part| part == stand_in.as_bytes()) {
        bytes[at..at + name.len()].copy_from_slice(name);
    }
    ThemeFile::open(bytes).unwrap()
}

#[test]
fn unmarked_utf8_is_read_as_it_is() {
    for name in ["猫", "crème"] {
        let file = zipped(name.as_bytes());
        assert_eq!(file.paths().collect::<Vec<_>>(), [format!("{name}.png")]);
        assert!(file.has_only_utf8_names());
    }
}

#[test]
fn another_encoding_is_reported_and_not_guessed() {
    let dog_in_gbk = zipped(b"\xb9\xb7");
    assert!(!dog_in_gbk.has_only_utf8_names());
    assert_eq!(dog_in_gbk.read(0), Ok(Vec::new()));
}
