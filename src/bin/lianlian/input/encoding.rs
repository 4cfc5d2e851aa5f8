//! Text in the encodings that people save it in.

use std::io::{Cursor, Read};

use anyhow::{Result, anyhow, bail};
use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use unicode_normalization::UnicodeNormalization;

/// Turns UTF-16 into UTF-8 and drops a byte order mark. Other bytes pass through.
pub fn from_utf16(mut raw: Box<dyn Read + Send>) -> Result<impl Read + Send> {
    let mut head = vec![0; 4096];
    let length = raw.read(&mut head)?;
    head.truncate(length);
    if head.starts_with(b"PK\x03\x04") || head.starts_with(b"\xd0\xcf\x11\xe0") {
        bail!("this is a workbook or an archive; save the sheet as CSV");
    }
    // Line ends and separators are ASCII, so unmarked UTF-16 has zero bytes, mostly on one side.
    let zeros = |side| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let unmarked = (head.contains(&0) && Encoding::for_bom(&head).is_none() && !has_stray_zeros(&head))
        .then(|| if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE });
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(decoder.encoding(unmarked).utf8_passthru(true).strip_bom(true).build(Cursor::new(head).chain(raw)))
}

/// A few zero bytes, and a line that ends as it never does in UTF-16.
fn has_stray_zeros(head: &[u8]) -> bool {
    let is_plain = |byte: &u8| !byte.is_ascii_control() || b"\0\t\r\n".contains(byte);
    let is_utf8 = str::from_utf8(head).err().is_none_or(|error| error.error_len().is_none());
    let has_bare_line_end = head.windows(3).any(|three| three[1] == b'\n' && !three.contains(&0));
    head.iter().filter(|&&byte| byte == 0).count() * 8 < head.len()
        && is_utf8
        && head.iter().all(is_plain)
        && has_bare_line_end
}

pub fn decode(bytes: Vec<u8>) -> Result<String> {
    let text = String::from_utf8(bytes).or_else(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.iter().filter(|&&byte| byte == b'\n').count() + 1;
        let text = GB18030.decode_without_bom_handling_and_without_replacement(error.as_bytes());
        text.map(String::from)
            .ok_or_else(|| anyhow!("line {line}: the text is not UTF-8, UTF-16 or GBK; save it as UTF-8"))
    })?;
    if text.contains(['\0', '\u{fffd}']) {
        bail!("this is not text, or characters were lost when it was saved; save it as UTF-8");
    }
    Ok(text.nfc().collect())
}
