//! Reading boards from a file or a pipe, in whatever encoding it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use lianlian::link::notation::{EMPTY_MARKS, NamedBoard, ReadError, Remark, read_grid, read_json};
use unicode_normalization::UnicodeNormalization;

use crate::output::tell;

const MAX_LINE: usize = 1 << 20;
const MAX_BOARD: usize = 4 << 20;

#[derive(clap::Args)]
pub struct Source {
    /// A text grid, or JSON or JSON Lines of {"rows": [[…]]}; - for standard input
    pub file: PathBuf,
    /// The marks of an empty cell in a text grid, parted by commas; `--empty .` makes 0 a face
    #[arg(long, value_name = "MARKS", value_delimiter = ',', default_values = EMPTY_MARKS, allow_hyphen_values = true)]
    pub empty: Vec<String>,
}

pub type Boards = Box<dyn Iterator<Item = Result<NamedBoard>> + Send>;

impl Source {
    pub fn boards(&self) -> Result<Boards> {
        let piped = self.file.as_os_str() == "-";
        let name = if piped { "standard input".to_owned() } else { self.file.display().to_string() };
        let boards = self.open(piped).with_context(|| name.clone())?;
        Ok(Box::new(boards.map(move |board| board.with_context(|| name.clone()))))
    }

    fn open(&self, piped: bool) -> Result<Boards> {
        let raw: Box<dyn Read + Send> =
            if piped { Box::new(io::stdin()) } else { Box::new(File::open(&self.file)?) };
        let mut text =
            Text { reader: Box::new(BufReader::new(from_utf16(raw)?)), line: 1, column: 0, after_cr: false };
        let mut head = Vec::new();
        while head.iter().filter(|byte: &&u8| !byte.is_ascii_whitespace()).count() < 2 && head.len() < 4096 {
            let Some(byte) = text.next()? else { break };
            head.push(byte);
        }
        let mut marks = head.iter().filter(|byte| !byte.is_ascii_whitespace());
        let is_json = matches!(
            (marks.next(), marks.next()),
            (Some(b'{'), Some(b'"' | b'}' | b'\'')) | (Some(b'['), Some(b'{' | b'['))
        );
        let bare_rows = head.iter().filter(|&&byte| byte == b'[').count() == 2;
        text = Text {
            reader: Box::new(Cursor::new(head).chain(text.reader)),
            line: 1,
            column: 0,
            after_cr: false,
        };
        if is_json && !bare_rows {
            return Ok(Box::new(std::iter::from_fn(move || text.next_json().transpose())));
        }
        let whole = text.rest()?;
        if let Some(line) = whole.lines().position(|line| line.contains("\"rows\":")).filter(|_| !is_json) {
            bail!("line {}: this is JSON, but other text stands before it", line + 1);
        }
        let empty: Vec<&str> = self.empty.iter().map(String::as_str).collect();
        let board = if is_json { read_json(&whole)? } else { read_grid(&whole, &empty)? };
        for remark in board.remarks() {
            let remedy = if *remark == Remark::ZeroIsEmpty {
                "; if it is meant as a face, pass `--empty .`"
            } else {
                ""
            };
            tell(format_args!("note: {remark}{remedy}"));
        }
        Ok(Box::new(std::iter::once(Ok(board))))
    }
}

/// Turns UTF-16 into UTF-8 and drops a byte order mark. Other bytes pass through.
fn from_utf16(mut raw: Box<dyn Read + Send>) -> Result<impl Read + Send> {
    let mut head = vec![0; 4096];
    let length = raw.read(&mut head)?;
    head.truncate(length);
    if head.starts_with(b"PK\x03\x04") || head.starts_with(b"\xd0\xcf\x11\xe0") {
        bail!("this is a workbook or an archive; save the sheet as CSV");
    }
    // Line ends and separators are ASCII, so unmarked UTF-16 has zero bytes, mostly on one side.
    let zeros = |side| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let unmarked = (head.contains(&0) && Encoding::for_bom(&head).is_none())
        .then(|| if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE });
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(decoder.encoding(unmarked).utf8_passthru(true).strip_bom(true).build(Cursor::new(head).chain(raw)))
}

fn decode(bytes: Vec<u8>) -> Result<String> {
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

/// Bytes, with the line that they are on.
struct Text {
    reader: Box<dyn BufRead + Send>,
    line: usize,
    column: usize,
    after_cr: bool,
}

impl Text {
    fn next(&mut self) -> Result<Option<u8>> {
        let Some(&byte) = self.reader.fill_buf()?.first() else { return Ok(None) };
        self.reader.consume(1);
        self.line += usize::from(byte == b'\r' || byte == b'\n' && !self.after_cr);
        self.column = if matches!(byte, b'\r' | b'\n') { 0 } else { self.column + 1 };
        self.after_cr = byte == b'\r';
        if self.column > MAX_LINE {
            bail!("line {}: a line may be at most 1 MB long", self.line);
        }
        Ok(Some(byte))
    }

    fn rest(mut self) -> Result<String> {
        let mut bytes = Vec::new();
        while let Some(byte) = self.next()? {
            bytes.push(byte);
            if bytes.len() > MAX_BOARD {
                bail!("at over 4 MB, this is far larger than a board of 48 × 48");
            }
        }
        decode(bytes)
    }

    /// The next top-level object, whether objects stand on lines or in an array.
    fn next_json(&mut self) -> Result<Option<NamedBoard>> {
        loop {
            match self.next()? {
                None => return Ok(None),
                Some(b'{') => break,
                // The last four are the byte order mark and end mark that joining files leaves behind.
                Some(b'[' | b']' | b',' | b' ' | b'\t' | b'\r' | b'\n' | 0xef | 0xbb | 0xbf | 0x1a) => {}
                Some(_) => bail!("line {}: expected a board such as {{\"rows\": [[1, 1]]}}", self.line),
            }
        }
        let (start, mut bytes) = (self.line, vec![b'{']);
        let (mut depth, mut quoted, mut escaped) = (1, false, false);
        while depth > 0 && bytes.len() <= MAX_BOARD {
            let Some(byte) = self.next()? else { break };
            bytes.push(byte);
            match byte {
                _ if escaped => escaped = false,
                b'\\' => escaped = true,
                b'"' => quoted = !quoted,
                b'{' if !quoted => depth += 1,
                b'}' if !quoted => depth -= 1,
                _ => {}
            }
        }
        if depth > 0 {
            bail!("line {start}: the board that starts here does not end");
        }
        match read_json(&String::from_utf8_lossy(&bytes)) {
            Ok(board) => Ok(Some(board)),
            Err(ReadError::Json { line, problem }) => bail!("line {}: {problem}", start + line.max(1) - 1),
            Err(error) => bail!("line {start}: {error}"),
        }
    }
}
