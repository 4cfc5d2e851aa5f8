//! A player's name, as others see it.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

use super::limits;
use crate::deck::{clipped, tidy};

/// Unicode counts it as a symbol, though it shows nothing.
const BRAILLE_BLANK: char = '\u{2800}';

/// Tidy and short enough, or empty if nothing of it would be seen.
pub fn player_name(text: &str) -> String {
    let name = clipped(text, limits::NAME);
    if as_seen(&name).is_empty() { String::new() } else { name }
}

/// Whether a reader would take the two for one name.
pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    as_seen(one) == as_seen(other)
}

/// The names to give out, in order: each word, then each with a 2, and so on.
pub(super) fn given_names(words: &[String]) -> impl Iterator<Item = String> {
    let numbered =
        |number| words.iter().map(move |word| format!("{} {number}", clipped(word, limits::NAME - 3)));
    words.iter().cloned().chain((2..=limits::GUESTS + 2).flat_map(numbered))
}

/// Only for comparing: emoji and several scripts need the joiners that this leaves out.
fn as_seen(name: &str) -> String {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    tidy(&name.replace(|letter| letter == BRAILLE_BLANK || ignorable.contains(letter), "")).to_lowercase()
}

#[test]
fn a_name_has_something_to_see() {
    for blank in [
        "\u{3164}",
        "\u{115f}\u{1160}",
        "\u{ffa0} \u{2800}",
        "\u{200d}\u{fe0f}",
        "\u{ad}\u{2060}",
        "\u{e0041}",
    ] {
        assert_eq!(player_name(blank), "", "{blank:?}");
    }
    for name in ["👩\u{200d}🏫", "علی\u{200c}رضا", "민준", "❤\u{fe0f}"] {
        assert_eq!(player_name(name), name);
    }
    assert!(is_same_name("Ann", "ann\u{3164}") && !is_same_name("Ann", "Anna"));
}
