//! Readings in brackets after Han characters, as Anki writes them: `食[た]べる`. Pleco puts the other form there.

use crate::deck::script::Script;

/// The text without its brackets, and the text as they would have it read. `None` if it has none.
pub fn split(mut text: &str) -> Option<(String, String)> {
    let is_han = |letter| Script::of(letter) == Some(Script::Han);
    let (mut plain, mut read) = (String::new(), String::new());
    while let Some((before, rest)) = text.split_once('[')
        && let Some((reading, after)) = rest.split_once(']')
        && (before.ends_with(is_han) || before.contains(is_han) && reading.contains(is_han))
    {
        // Pleco's brackets stand for the whole word.
        let lead = if reading.contains(is_han) { "" } else { before.trim_end_matches(is_han) };
        let base = &before[lead.len()..];
        // Anki marks with a space where the characters begin.
        let lead = lead
            .strip_suffix(' ')
            .filter(|lead| !lead.ends_with(|last: char| last.is_ascii()))
            .unwrap_or(lead);
        plain.extend([lead, base]);
        read.extend([lead, reading]);
        text = after;
    }
    (!plain.is_empty()).then(|| (plain + text, read + text))
}
