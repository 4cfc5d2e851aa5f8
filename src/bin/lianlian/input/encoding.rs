//! From bytes to text. Nothing is guessed: a wrong guess would give another board.

use std::io::Read;

use anyhow::{Result, bail};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use unicode_normalization::UnicodeNormalization;

pub fn parse_label(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give an encoding's label, such as gbk, big5, shift_jis, windows-1252 or utf-16le")
}

/// UTF-8, from the encoding that a byte order mark gives, else from the one named, else from UTF-8. Bytes that mean
/// nothing in it become U+FFFD.
pub fn decoder(raw: impl Read + Send, named: Option<&'static Encoding>) -> impl Read + Send {
    let encoding = named.unwrap_or(UTF_8);
    DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).strip_bom(true).build(raw)
}

/// Refuses what the decoder could not read, and gives one spelling to letters that look the same.
pub fn checked(text: &str, named: Option<&'static Encoding>) -> Result<String> {
    if let Some(at) = text.find(['\0', char::REPLACEMENT_CHARACTER]) {
        let line = text[..at].replace("\r\n", "\n").matches(['\r', '\n']).count() + 1;
        let (cause, example) = if text[at..].starts_with('\0') {
            ("it holds a zero byte", "utf-16le")
        } else {
            ("a character cannot be read", "gbk or --encoding windows-1252")
        };
        bail!(
            "line {line}: this is not text in {}: {cause}; save it as UTF-8, or name its encoding, as in \
             --encoding {example}",
            named.unwrap_or(UTF_8).name()
        );
    }
    Ok(text.nfc().collect())
}
