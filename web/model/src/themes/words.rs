//! Typed words, as faces.

use unicode_segmentation::UnicodeSegmentation;

const SEPARATORS: [char; 7] = ['\n', ',', ';', '，', '；', '、', '\t'];

/// Lines and commas part entries; failing those, spaces do; a single run is taken a character at a time,
/// unless it is one Latin word.
pub(super) fn split(text: &str) -> Vec<&str> {
    let text = text.trim();
    let is_latin =
        |letter: char| letter.is_alphabetic() && matches!(letter, 'A'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
    let entries: Vec<&str> = if text.contains(SEPARATORS) {
        text.split(SEPARATORS).collect()
    } else if text.contains(char::is_whitespace) || text.chars().all(is_latin) {
        text.split_whitespace().collect()
    } else {
        text.graphemes(true).collect()
    };
    entries.into_iter().map(str::trim).filter(|entry| !entry.is_empty()).collect()
}

#[test]
fn entries_are_parted_by_the_strongest_separator() {
    assert_eq!(split("red fox，owl\r\nbee,"), ["red fox", "owl", "bee"]);
    assert_eq!(split(" red  fox "), ["red", "fox"]);
    assert_eq!(split("猫👨‍👩‍👧狗"), ["猫", "👨‍👩‍👧", "狗"]);
    assert_eq!(split("café"), ["café"]);
}
