//! A sheet as text parted by tabs, in which a row keeps its number as a line, and the choice among sheets.

use std::collections::BTreeSet;

use super::package::damaged;
use crate::deck::list::header::is_header;
use crate::deck::list::rows::{Row, as_field, as_heading, as_remark, heading_in};
use crate::deck::reading::{ListError, MAX_BYTES, MAX_COLUMNS, Note, Opened, Separator};
use crate::deck::tidy;

pub struct Sheet {
    name: String,
    text: String,
    /// Of the last cell.
    at: (usize, usize),
    /// Those that have a cell with another in its row.
    columns: BTreeSet<usize>,
    /// The first and the last such row with anything in it, and how many there are.
    hidden: Option<(usize, usize, usize)>,
    /// On the first cell that may not be as the spreadsheet shows it.
    pub doubt: Option<Note>,
    /// What its text may grow to, so that all the sheets together keep to the limit.
    room: usize,
}

impl Sheet {
    pub fn after(earlier: &[Self], name: &str) -> Self {
        Self {
            name: tidy(name),
            text: String::new(),
            at: (0, 0),
            columns: BTreeSet::new(),
            hidden: None,
            doubt: None,
            room: earlier.last().map_or(MAX_BYTES, |last| last.room.saturating_sub(last.text.len())),
        }
    }

    /// Cell by cell, from 0: a sheet with one far corner filled would not fit in memory as a grid.
    pub fn put(&mut self, row: usize, column: usize, shown: &str) -> Result<(), ListError> {
        if shown.is_empty() {
            return Ok(());
        }
        if column >= MAX_COLUMNS {
            return Err(ListError::TooWide { line: row.saturating_add(1) });
        }
        if (row, column) <= self.at && !self.text.is_empty() {
            return Err(damaged("its cells are out of order"));
        }
        if (self.text.len() + shown.len()).saturating_add(row - self.at.0) > self.room {
            return Err(ListError::TooLarge);
        }
        if row == self.at.0 && !self.text.is_empty() {
            self.columns.extend([self.at.1, column]);
        }
        self.text.push_str(&"\n".repeat(row - self.at.0));
        self.text.push_str(&"\t".repeat(column - if row == self.at.0 { self.at.1 } else { 0 }));
        self.text.push_str(&as_field(shown));
        self.at = (row, column);
        Ok(())
    }

    /// For each filled cell of a hidden row.
    pub fn leave_out(&mut self, row: usize) {
        let (first, last, count) = self.hidden.unwrap_or((row, row, 1));
        self.hidden = Some((first, row, count + usize::from(row != last)));
    }

    /// The first row of its table.
    fn top(&self) -> Option<Row> {
        let row =
            |(line, text): (usize, &str)| Row { line, cells: text.split('\t').map(String::from).collect() };
        (1..).zip(self.text.lines()).map(row).find(Row::is_parted)
    }
}

/// The sheet that is named. Else the first table, with each other whose columns and header are the same: a page of
/// instructions is no table, and another table may have its sides the other way round, or hold pupils' marks.
/// Each of several is under a heading, and so becomes a unit.
pub fn join(mut sheets: Vec<Sheet>, name: Option<&str>) -> Result<Opened, ListError> {
    sheets.retain(|sheet| !sheet.text.is_empty());
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let first = match name.map(|name| tidy(name).to_lowercase()) {
        _ if sheets.is_empty() => return Err(ListError::Empty),
        Some(name) => {
            let place = names.iter().position(|known| known.to_lowercase() == name);
            place.ok_or_else(|| ListError::NoSheet(names.clone()))?
        }
        None => sheets.iter().position(|sheet| !sheet.columns.is_empty()).unwrap_or(0),
    };
    let header = sheets[first].top().filter(is_header);
    let (mut joined, mut notes) = (Vec::new(), Vec::new());
    for (place, sheet) in sheets.iter().enumerate() {
        let has_same_header = |top: Row| header.as_ref().is_none_or(|header| header.reads_as(&top));
        let is_alike = sheet.columns == sheets[first].columns && sheet.top().is_some_and(has_same_header);
        if place == first || name.is_none() && is_alike {
            let hidden = sheet.hidden.map(|(row, _, count)| Note::HiddenRows {
                sheet: sheet.name.clone(),
                row: row + 1,
                count,
            });
            notes.extend(hidden.into_iter().chain(sheet.doubt.clone()));
            joined.push(sheet);
        } else if name.is_none() {
            notes.push(Note::SkippedSheet(sheet.name.clone()));
        }
    }
    let (mut texts, mut sheet_lines, mut line) = (Vec::new(), Vec::new(), 1);
    for sheet in &joined {
        if joined.len() > 1 {
            texts.push(as_heading(&sheet.name));
            sheet_lines.push((line, sheet.name.clone()));
            line += 1 + sheet.text.lines().count();
            // The sheet's name is its unit, whatever headings it has.
            let demoted = |row: &str| {
                heading_in(row).filter(|_| !row.contains('\t')).map_or_else(|| row.into(), as_remark)
            };
            texts.extend(sheet.text.lines().map(demoted));
        } else {
            texts.push(sheet.text.clone());
        }
    }
    Ok(Opened { text: texts.join("\n"), separator: Some(Separator::Tab), sheets: names, sheet_lines, notes })
}
