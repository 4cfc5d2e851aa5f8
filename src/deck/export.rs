//! A deck as CSV, for a spreadsheet. The list reader knows it by its header, and reads it back as it was.

use super::cards::{Card, Deck};

pub const HEADER: [&str; 4] = ["Front", "Back", "Note", "Unit"];
/// Without it, Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A space of no width. A cell that begins with it is text to a spreadsheet, and unlike an apostrophe it is not seen.
const GUARD: char = '\u{200b}';
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

pub fn csv(deck: &Deck) -> Result<Vec<u8>, csv::Error> {
    let row = |card: &Card| {
        [&card.front, card.back.as_deref().unwrap_or_default(), &card.note, &card.unit].map(as_text)
    };
    for_excel(std::iter::once(HEADER.map(String::from)).chain(deck.cards.iter().map(row)))
}

/// Any rows, as a file that Excel opens in any script. Cells of text must have been through `as_text`.
pub fn for_excel(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
) -> Result<Vec<u8>, csv::Error> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Where a comma marks decimals, a spreadsheet parts cells at semicolons, so a formula could begin after one.
pub fn as_text(text: &str) -> String {
    let guarded =
        |part: &str| if may_be_converted(part.trim_start()) { format!("{GUARD}{part}") } else { part.into() };
    text.split_inclusive(';').map(guarded).collect()
}

/// To a formula, a number, a date or a truth value.
fn may_be_converted(text: &str) -> bool {
    let lower = text.to_lowercase();
    let has_digit = text.contains(|letter: char| letter.is_ascii_digit());
    text.starts_with(|first: char| !first.is_alphabetic())
        || has_digit && MONTHS.iter().any(|month| lower.starts_with(month))
        || ["true", "false"].contains(&&*lower)
}
