//! An `.ods` file's visible sheets. It holds each cell's text as it is shown, which `calamine` would not give.

use std::collections::HashSet;

use super::package::{Node, Package};
use super::sheet::Sheet;
use crate::deck::reading::{ListError, MAX_BYTES, MAX_COLUMNS, Unsupported};
use crate::deck::tidy;

pub const CONTENT: &str = "content.xml";
/// Comments, drawings, and the readings over a word.
const ASIDES: [&str; 5] = ["annotation", "frame", "custom-shape", "shapes", "ruby-text"];

#[derive(Default)]
struct Reader {
    sheets: Vec<Sheet>,
    is_spreadsheet: bool,
    style: String,
    hiding_styles: HashSet<String>,
    is_sheet_hidden: bool,
    row: usize,
    /// How many equal rows this one stands for, and cells likewise.
    row_repeats: usize,
    is_row_hidden: bool,
    cells: Vec<(usize, String)>,
    column: usize,
    cell_repeats: usize,
    text: String,
}

pub fn read(package: &mut Package) -> Result<Vec<Sheet>, ListError> {
    let mut reader = Reader::default();
    package.visit(CONTENT, &ASIDES, |node| reader.take(node))?;
    if reader.is_spreadsheet { Ok(reader.sheets) } else { Err(ListError::Unsupported(Unsupported::Document)) }
}

impl Reader {
    fn take(&mut self, node: Node) -> Result<(), ListError> {
        match node {
            Node::Start("spreadsheet", _) => self.is_spreadsheet = true,
            Node::Start("style", attributes) => self.style = attributes.get("name").unwrap_or_default(),
            Node::Start("table-properties", attributes)
                if attributes.get("display").as_deref() == Some("false") =>
            {
                self.hiding_styles.insert(self.style.clone());
            }
            Node::Start("table", attributes) => {
                self.sheets.push(Sheet::after(&self.sheets, &attributes.get("name").unwrap_or_default()));
                self.is_sheet_hidden =
                    attributes.get("style-name").is_some_and(|style| self.hiding_styles.contains(&style));
                self.row = 0;
            }
            Node::Start("table-row", attributes) => {
                self.row_repeats = attributes.number("number-rows-repeated").unwrap_or(1);
                self.is_row_hidden = attributes.get("visibility").is_some_and(|state| state != "visible");
                self.column = 0;
            }
            Node::Start("table-cell" | "covered-table-cell", attributes) => {
                self.cell_repeats = attributes.number("number-columns-repeated").unwrap_or(1);
                self.text.clear();
            }
            Node::Start("p" | "s" | "tab" | "line-break", _) => self.text.push(' '),
            Node::Text(text) => self.text.push_str(text),
            Node::End("table-cell") => self.end_cell(&tidy(&self.text))?,
            // A merged cell lies over it.
            Node::End("covered-table-cell") => self.end_cell("")?,
            Node::End("table-row") => self.end_row()?,
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self, text: &str) -> Result<(), ListError> {
        let columns = self.column..self.column.saturating_add(self.cell_repeats);
        self.column = columns.end;
        match text {
            _ if text.is_empty() || self.is_sheet_hidden => {}
            _ if columns.end > MAX_COLUMNS => {
                return Err(ListError::TooWide { line: self.row.saturating_add(1) });
            }
            _ if text.len().saturating_mul(columns.len()) > MAX_BYTES => return Err(ListError::TooLarge),
            _ => self.cells.extend(columns.map(|column| (column, text.into()))),
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), ListError> {
        let rows = self.row..self.row.saturating_add(self.row_repeats);
        self.row = rows.end;
        let cells = std::mem::take(&mut self.cells);
        let Some(sheet) = self.sheets.last_mut().filter(|_| !cells.is_empty()) else { return Ok(()) };
        if self.is_row_hidden {
            sheet.leave_out(rows.start);
            return Ok(());
        }
        for row in rows {
            cells.iter().try_for_each(|(column, text)| sheet.put(row, *column, text))?;
        }
        Ok(())
    }
}
