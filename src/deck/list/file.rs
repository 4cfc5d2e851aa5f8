//! From a file's bytes to the text of a list.

use encoding_rs::Encoding;

use super::workbook;
use crate::deck::reading::{ListError, MAX_BYTES, Note, Separator};

const ZIP: &[u8] = b"PK\x03\x04";
/// How an `.xls` file begins, and an encrypted `.xlsx`.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub text: String,
    /// Known for a spreadsheet.
    pub separator: Option<Separator>,
    pub notes: Vec<Note>,
}

/// Text is in the encoding that its byte order mark gives, else in the one named, else in UTF-8. Nothing is guessed.
pub fn open(bytes: &[u8], encoding: Option<&str>) -> Result<Opened, ListError> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    if bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND) {
        let (text, notes) = workbook::read(bytes)?;
        return Ok(Opened { text, separator: Some(Separator::Tab), notes });
    }
    let label = encoding.unwrap_or("utf-8");
    let encoding =
        Encoding::for_label(label.as_bytes()).ok_or_else(|| ListError::UnknownEncoding(label.into()))?;
    match encoding.decode(bytes) {
        (text, _, false) if !text.contains('\0') => {
            Ok(Opened { text: text.into(), separator: None, notes: Vec::new() })
        }
        (_, tried, _) => Err(ListError::Encoding(tried.name().into())),
    }
}
