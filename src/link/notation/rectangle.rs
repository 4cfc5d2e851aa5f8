//! From lines to rows of one length, less titles and padding.

use super::cells::{self, Line, Parting};
use super::{ReadError, Remark};
use crate::link::MAX_SIDE;

pub(super) const SIDE: usize = MAX_SIDE as usize;
pub(super) const MAX_TITLES: usize = 3;

pub(super) struct Rectangle {
    pub rows: Vec<Row>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// The length without trailing empty fields.
    fn written(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    fn fits(&self, width: usize) -> bool {
        (self.written()..=self.cells.len()).contains(&width)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

pub(super) fn rectangle(lines: &[Line], parting: Parting, empty: &[&str]) -> Result<Rectangle, ReadError> {
    let row = |Line { number: line, text }: &Line| {
        Ok(Row { line: *line, cells: cells::split(text, parting).ok_or(ReadError::OpenQuote(*line))? })
    };
    let mut rows: Vec<Row> = lines.iter().map(row).collect::<Result<_, ReadError>>()?;
    let mut titles = Vec::new();
    while titles.len() < MAX_TITLES
        && let Some(first) = rows.iter().position(|row| row.written() > 0)
        && is_title(&rows[first], &rows[first + 1..], parting, empty)
    {
        titles.push(rows[first].line);
        let padding = rows[first + 1..].iter().take_while(|row| row.written() == 0).count();
        rows.drain(..=first + padding);
    }
    let width = usual_width(&rows).ok_or(ReadError::Empty)?;
    drop_padding(&mut rows, width, empty)?;
    for (number, row) in rows.iter_mut().enumerate() {
        if row.written() > SIDE || number >= SIDE {
            return Err(ReadError::TooLarge(row.line));
        }
        if !row.fits(width) {
            return Err(ReadError::Ragged {
                line: row.line,
                found: row.written().max(row.cells.len().min(width)),
                expected: width,
            });
        }
        row.cells.truncate(width);
    }
    Ok(Rectangle { rows, remarks: titles.into_iter().map(Remark::Title).collect() })
}

/// The width that the most rows fit; of several, the first row's.
fn usual_width(rows: &[Row]) -> Option<usize> {
    let written: Vec<&Row> = rows.iter().filter(|row| row.written() > 0).collect();
    let widths = written.iter().rev().map(|row| row.written());
    widths.max_by_key(|&width| written.iter().filter(|row| row.fits(width)).count())
}

/// A title shares next to nothing with the rows below it, and has another shape or longer words.
fn is_title(first: &Row, rest: &[Row], parting: Parting, empty: &[&str]) -> bool {
    let Some(width) = usual_width(rest) else { return false };
    let below: Vec<&str> = rest.iter().flat_map(|row| row.filled().take(SIDE + 1)).collect();
    let is_cell = |cell: &&str| below.contains(cell) || empty.contains(cell) || *cell == "#";
    let words = first.filled().count();
    let cells = first.filled().take(SIDE).filter(is_cell).count();
    let longest = |row: &Row| row.filled().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let usual_length = rest.iter().rev().take(rest.len().div_ceil(2)).map(longest).max().unwrap_or(0);
    let wordy = longest(first) > usual_length + 1
        || first.filled().take(SIDE).any(|cell| !is_cell(&cell) && cell.chars().any(char::is_alphabetic))
            && below.iter().all(|cell| !cell.chars().any(char::is_alphabetic));
    if words > SIDE {
        return parting == Parting::Characters && width <= SIDE && first.cells.iter().any(|cell| cell == " ");
    }
    match (first.fits(width), parting) {
        (fits, Parting::Characters) => {
            first.cells.iter().any(|cell| cell == " ") || !fits && cells * 3 < words && rest.len() > 1
        }
        (false, _) => cells * 2 <= words && wordy || cells == 0 && words * 2 <= width,
        // Each face of a real row comes again, on that row or below.
        (true, _) => {
            let once =
                |word: &str| is_cell(&word) || first.filled().filter(|&other| other == word).count() == 1;
            wordy && (cells == 0 || cells < words && first.written() < width) && first.filled().all(once)
        }
    }
}

/// Drops the lines of separators that a spreadsheet writes for blank lines. Where empty cells are
/// written as empty fields, such a line is a row.
fn drop_padding(rows: &mut Vec<Row>, width: usize, empty: &[&str]) -> Result<(), ReadError> {
    rows.retain(|row| row.written() > 0 || row.cells.len() >= width);
    let has_gap = |row: &Row| row.written() > 0 && row.cells.iter().take(width).any(String::is_empty);
    if rows.iter().any(has_gap) {
        return Ok(());
    }
    let marks_empties = rows.iter().flat_map(Row::filled).any(|cell| empty.contains(&cell));
    let inner = rows.iter().skip_while(|row| row.written() == 0).collect::<Vec<_>>();
    if let Some(blank) = inner.windows(2).find(|pair| pair[0].written() == 0 && pair[1].written() > 0)
        && !marks_empties
    {
        return Err(ReadError::OnlySeparators(blank[0].line));
    }
    rows.retain(|row| row.written() > 0);
    Ok(())
}
