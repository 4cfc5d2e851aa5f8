//! Reading boards from a file or a pipe.

mod encoding;
mod text;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use encoding_rs::Encoding;
use lianlian::link::notation::{EMPTY_MARKS, NamedBoard, Remark, is_json, read_grid, read_json};

use crate::output::tell;
pub use encoding::parse_label;
use text::Text;

/// How a zip begins, which an `.xlsx` file is, and how an `.xls` file does.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

#[derive(clap::Args)]
pub struct Source {
    /// A text grid, or JSON or JSON Lines of {"rows": [[…]]}; - for standard input
    pub file: PathBuf,
    /// The marks of an empty cell in a text grid, parted by commas; `--empty .` makes 0 a face
    #[arg(long, value_name = "MARKS", value_delimiter = ',', default_values = EMPTY_MARKS, allow_hyphen_values = true)]
    pub empty: Vec<String>,
    /// The file's encoding, such as gbk, big5, shift_jis or windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL", value_parser = parse_label)]
    pub encoding: Option<&'static Encoding>,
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
        let mut raw = BufReader::new(raw);
        let head = raw.fill_buf()?;
        if WORKBOOKS.iter().any(|mark| head.starts_with(mark)) {
            bail!("this is a workbook or an archive; save the sheet as CSV");
        }
        let (marks, mut text) = Text::new(BufReader::new(encoding::decoder(raw, self.encoding))).peek()?;
        if matches!(marks[..], [b'{', b'"' | b'}' | b'\''] | [b'[', b'{']) {
            return Ok(Box::new(std::iter::from_fn(move || text.next_json().transpose())));
        }
        let whole = encoding::checked(&text.rest()?, self.encoding)?;
        let is_json = is_json(&whole);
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
