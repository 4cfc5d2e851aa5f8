//! A stream of text, taken whole or a JSON board at a time, in bounded memory.

use std::io::{self, BufRead, Cursor, Read};

use anyhow::{Result, bail};
use lianlian::link::notation::{NamedBoard, ReadError, read_json};
use serde::Deserialize;
use serde::de::IgnoredAny;

const MAX_LINE: usize = 1 << 20;
const MAX_BOARD: usize = 4 << 20;

/// The bytes of UTF-8 text, with the line that they are on.
pub struct Text {
    reader: Box<dyn BufRead + Send>,
    line: usize,
    column: usize,
    after_cr: bool,
}

impl Text {
    pub fn new(reader: impl BufRead + Send + 'static) -> Self {
        Self { reader: Box::new(reader), line: 1, column: 0, after_cr: false }
    }

    /// The first two bytes that are not white space, and the whole text again.
    pub fn peek(mut self) -> Result<(Vec<u8>, Self)> {
        let mut head = Vec::new();
        let mut marks = Vec::new();
        while marks.len() < 2
            && head.len() < 4096
            && let Some(byte) = self.next()?
        {
            head.push(byte);
            marks.extend(Some(byte).filter(|byte| !byte.is_ascii_whitespace()));
        }
        Ok((marks, Self::new(Cursor::new(head).chain(self.reader))))
    }

    fn next(&mut self) -> io::Result<Option<u8>> {
        let Some(&byte) = self.reader.fill_buf()?.first() else { return Ok(None) };
        self.reader.consume(1);
        self.line += usize::from(byte == b'\r' || byte == b'\n' && !self.after_cr);
        self.column = if matches!(byte, b'\r' | b'\n') { 0 } else { self.column + 1 };
        self.after_cr = byte == b'\r';
        Ok(Some(byte))
    }

    pub fn rest(mut self) -> Result<String> {
        let mut bytes = Vec::new();
        while let Some(byte) = self.next()? {
            bytes.push(byte);
            if self.column > MAX_LINE {
                bail!("line {}: a line may be at most 1 MB long", self.line);
            }
            if bytes.len() > MAX_BOARD {
                bail!("at over 4 MB, this is far larger than a board of 48 × 48");
            }
        }
        Ok(String::from_utf8(bytes)?)
    }

    /// The next top-level object, whether objects stand on lines or in an array.
    pub fn next_json(&mut self) -> Result<Option<NamedBoard>> {
        loop {
            match self.next()? {
                None => return Ok(None),
                Some(b'{') => break,
                // The last four are the byte order mark and end mark that joining files leaves behind.
                Some(b'[' | b']' | b',' | b' ' | b'\t' | b'\r' | b'\n' | 0xef | 0xbb | 0xbf | 0x1a) => {}
                Some(_) => bail!("line {}: expected a board such as {{\"rows\": [[1, 1]]}}", self.line),
            }
        }
        let start = self.line;
        let mut object = Noted { text: self, bytes: vec![b'{'] };
        // The parser stops at the object's last byte. Any fault but a missing end is named below, with its line.
        let reader = b"{".chain(&mut object).take(MAX_BOARD as u64);
        match IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(reader)) {
            Err(error) if error.is_io() => return Err(error.into()),
            Err(error) if error.is_eof() => bail!("line {start}: the board that starts here does not end"),
            _ => {}
        }
        match read_json(&String::from_utf8_lossy(&object.bytes)) {
            Ok(board) => Ok(Some(board)),
            Err(ReadError::Json { line, problem }) => bail!("line {}: {problem}", start + line.max(1) - 1),
            Err(error) => bail!("line {start}: {error}"),
        }
    }
}

/// Reads a byte at a time, and keeps what it has read.
struct Noted<'a> {
    text: &'a mut Text,
    bytes: Vec<u8>,
}

impl Read for Noted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(first) = buffer.first_mut() else { return Ok(0) };
        let Some(byte) = self.text.next()? else { return Ok(0) };
        *first = byte;
        self.bytes.push(byte);
        Ok(1)
    }
}
