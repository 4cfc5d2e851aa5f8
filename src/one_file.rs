//! The games as one HTML file, which the program and the page both write. `web/js/one-file.js` starts it.

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::prelude::*;
use lzma_rust2::{CheckType, XzOptions, XzWriter};

use crate::deck::Deck;
use crate::edition::{self, Side};

/// The page around the files.
pub const TEMPLATE: &str = "pkg/one-file.template";
/// The paths of the files that go in, a line each. It and the template go in too, so that such a file can write another.
pub const MANIFEST: &str = "one-file.txt";
/// Every such file begins with it, within the first few hundred bytes.
pub const MARK: &str = "data-lianlian data-one-file";
/// The lowest that keeps the file under 3 MB. Higher ones take more memory than a phone may spare.
const XZ_LEVEL: u32 = 4;

/// `files` must have the template. A deck's text is in the packed files alone, and never in the markup.
pub fn write(files: BTreeMap<String, Vec<u8>>, deck: Option<Deck<Side>>) -> String {
    write_opening_at("", files, deck)
}

/// The same, for a file that opens at an address such as `#/link`. An empty one leaves the choice to the page.
pub fn write_opening_at(
    address: &str,
    mut files: BTreeMap<String, Vec<u8>>,
    deck: Option<Deck<Side>>,
) -> String {
    let template = String::from_utf8_lossy(&files[TEMPLATE]).into_owned();
    let name = escaped(deck.as_ref().map(|deck| deck.name.as_str()).unwrap_or_default());
    let deck_files = deck.map(edition::files).unwrap_or_default();
    let id = id_of(&deck_files, address);
    files.extend(deck_files);
    let packed = BASE64_STANDARD.encode(pack(&files).expect("it is written to memory"));
    let page = template
        .replacen("%ID%", &id, 1)
        .replacen("%EDITION%", &name, 1)
        .replacen("%START%", &escaped(address), 1)
        .replacen("%FILES%", &packed, 1);
    // A byte order mark overrules a web server that names another encoding.
    format!("\u{feff}{page}")
}

fn escaped(text: &str) -> String {
    text.chars().map(|letter| format!("&#{};", u32::from(letter))).collect()
}

/// The name that the file's saves are kept under. A deck must have the same one in every release.
fn id_of(deck_files: &BTreeMap<String, Vec<u8>>, address: &str) -> String {
    let mut checksum = crc32fast::Hasher::new();
    for bytes in deck_files.values() {
        checksum.update(bytes);
    }
    checksum.update(address.as_bytes());
    format!("{:08x}", checksum.finalize())
}

/// One xz stream, since the modules have much in common: a line of JSON with each path and length, then the bytes.
fn pack(files: &BTreeMap<String, Vec<u8>>) -> io::Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(XZ_LEVEL);
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    let index: Vec<(&String, usize)> = files.iter().map(|(path, bytes)| (path, bytes.len())).collect();
    writeln!(writer, "{}", serde_json::to_string(&index)?)?;
    for bytes in files.values() {
        writer.write_all(bytes)?;
    }
    writer.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::Card;

    fn written(deck: Option<(&str, &str)>) -> String {
        let template = br#"<html data-one-file="%ID%" data-edition="%EDITION%"><script>%FILES%</script>"#;
        let deck = deck.map(|(name, word)| {
            let cards = vec![Card::from(Side::from_words(word.into()))];
            Deck { name: name.into(), cards, ..Deck::default() }
        });
        write(BTreeMap::from([(TEMPLATE.into(), template.into())]), deck)
    }

    #[test]
    fn a_deck_cannot_write_markup() {
        let page = written(Some(("\"><b>%FILES%", "</script><!--")));
        assert_eq!(page.matches('<').count(), 3);
        assert!(!page.contains("%FILES%"));
    }

    #[test]
    fn a_file_that_opens_elsewhere_has_saves_of_its_own() {
        let files = BTreeMap::from([(TEMPLATE.into(), b"%ID% %START%".into())]);
        assert_eq!(write(files.clone(), None), "\u{feff}00000000 ");
        let page = write_opening_at("#\"", files, None);
        assert!(page.ends_with(" &#35;&#34;") && !page.contains("00000000"));
    }

    #[test]
    fn saves_are_kept_under_a_name_that_follows_the_deck() {
        let id = |deck| written(deck).split('"').nth(1).unwrap().to_owned();
        assert_eq!([None, Some(("Pets", "cat"))].map(id), ["00000000", "ed701df9"]);
        assert_ne!(id(Some(("Pets", "cat"))), id(Some(("Pets", "act"))));
        assert_ne!(id(Some(("Week 13", "cat"))), id(Some(("Week 21", "cat"))));
    }
}
