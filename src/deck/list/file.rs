//! From a file's bytes to the text of a list.

use encoding_rs::Encoding;

use super::office;
use crate::deck::reading::{ListError, MAX_BYTES, Opened, Unsupported};

const ZIP: &[u8] = b"PK\x03\x04";
/// How each begins. The second is `.xls`, `.doc`, and any Office file with a password.
const UNSUPPORTED: [(&[u8], Unsupported); 3] = [
    (b"%PDF-", Unsupported::Pdf),
    (b"\xd0\xcf\x11\xe0", Unsupported::Document),
    (b"{\\rtf", Unsupported::Document),
];

/// Text is in the encoding that its byte order mark gives, else in the one named, else in UTF-8. Nothing is guessed.
pub fn open(bytes: &[u8], encoding: Option<&str>, sheet: Option<&str>) -> Result<Opened, ListError> {
    if let Some(&(_, kind)) = UNSUPPORTED.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ListError::Unsupported(kind));
    }
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    if bytes.starts_with(ZIP) {
        return office::open(bytes, sheet);
    }
    let label = encoding.unwrap_or("utf-8");
    let encoding =
        Encoding::for_label(label.as_bytes()).ok_or_else(|| ListError::UnknownEncoding(label.into()))?;
    match encoding.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(Opened { text: text.into(), ..Opened::default() }),
        (_, tried, _) => Err(ListError::Encoding(tried.name().into())),
    }
}
