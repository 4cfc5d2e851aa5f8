//! A `.docx` file as text: a line for each paragraph, and for each row of a table.

use super::package::{Node, Package};
use crate::deck::list::rows::{as_field, as_heading, as_remark};
use crate::deck::reading::{ListError, MAX_BYTES, Opened, Separator};
use crate::deck::tidy;

pub const DOCUMENT: &str = "word/document.xml";
/// Tab stops, text that was moved away or is there twice, and the readings over a word.
const ASIDES: [&str; 4] = ["tabs", "moveFrom", "Fallback", "rt"];

enum Block {
    Heading(String),
    Paragraph(String),
    Row(String),
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    /// How many tables the place lies in. One within a cell is that cell's text.
    depth: usize,
    is_heading: bool,
    is_text: bool,
    text: String,
    row: String,
    bytes: usize,
}

/// Where there are tables, the text around them is no part of the list.
pub fn read(package: &mut Package) -> Result<Opened, ListError> {
    let mut reader = Reader::default();
    package.visit(DOCUMENT, &ASIDES, |node| {
        reader.take(node);
        if reader.bytes > MAX_BYTES { Err(ListError::TooLarge) } else { Ok(()) }
    })?;
    let has_table = reader.blocks.iter().any(|block| matches!(block, Block::Row(_)));
    let lines = reader.blocks.into_iter().map(|block| match block {
        Block::Row(row) => row,
        Block::Paragraph(text) if !has_table => text,
        Block::Paragraph(text) => as_remark(&text),
        Block::Heading(text) => as_heading(&text),
    });
    let text = lines.collect::<Vec<_>>().join("\n");
    if text.trim().is_empty() {
        return Err(ListError::Empty);
    }
    Ok(Opened { text, separator: has_table.then_some(Separator::Tab), ..Opened::default() })
}

impl Reader {
    fn take(&mut self, node: Node) {
        match node {
            Node::Start("tbl", _) => self.depth += 1,
            Node::End("tbl") => self.depth = self.depth.saturating_sub(1),
            // Word names these otherwise in some languages. A heading at the top is then found as any title is.
            Node::Start("pStyle", attributes) => {
                self.is_heading = attributes
                    .get("val")
                    .is_some_and(|style| style.starts_with("Heading") || style == "Title");
            }
            Node::Start("t", _) => self.is_text = true,
            Node::End("t") => self.is_text = false,
            Node::Text(text) if self.is_text => self.push(text),
            Node::Start("tab", _) => self.push("\t"),
            Node::Start("br" | "cr", _) => self.push("\n"),
            Node::Start("noBreakHyphen", _) => self.push("-"),
            Node::End("p") => self.end_paragraph(),
            Node::End("tc") if self.depth == 1 => {
                self.row += &as_field(&tidy(&std::mem::take(&mut self.text)));
                self.row.push('\t');
                self.bytes += 1;
            }
            Node::End("tr") if self.depth == 1 => {
                self.row.pop();
                let row = std::mem::take(&mut self.row);
                self.add(Block::Row(row));
            }
            _ => {}
        }
    }

    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.bytes += text.len();
    }

    fn end_paragraph(&mut self) {
        let is_heading = std::mem::take(&mut self.is_heading);
        if self.depth > 0 {
            return self.push(" ");
        }
        let text = std::mem::take(&mut self.text);
        self.add(if is_heading { Block::Heading(text) } else { Block::Paragraph(text) });
    }

    fn add(&mut self, block: Block) {
        self.blocks.push(block);
        self.bytes += size_of::<Block>();
    }
}
