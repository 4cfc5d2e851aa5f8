//! A list as it was understood: its rows, its header and its headings.

use unicode_normalization::UnicodeNormalization;

use super::guess::{self, MAX_TITLES};
use super::header::{self, Heading};
use super::preamble::Preamble;
use super::rows::{Row, Rows};
use super::sections::{Sections, with_marked_headings};
use super::{layout, markdown};
use crate::deck::reading::{Choices, ListError, MAX_BYTES, Note, Separator};
use crate::deck::{export, tidy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub separator: Separator,
    pub title: Option<String>,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    /// Those with anything in them, from 0.
    pub columns: Vec<usize>,
    /// Whether it has the header that our own export writes. Its cells are then taken as they stand.
    pub is_export: bool,
    pub(super) sections: Sections,
    pub(super) blank_rows: usize,
    pub(super) notes: Vec<Note>,
}

impl Table {
    pub fn read(text: &str, choices: &Choices) -> Result<Self, ListError> {
        if text.len() > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let text = cleaned(text);
        if let Some(table) = Self::of_export(&text, choices)? {
            return Ok(table);
        }
        let is_tabbed = choices.separator.as_ref().is_none_or(|named| *named == Separator::Tab);
        let markdown = is_tabbed.then(|| markdown::plain(&text)).flatten();
        let has_table = markdown.as_ref().is_some_and(|markdown| markdown.has_table);
        let text = markdown.map_or(text, |markdown| markdown.text);
        let (preamble, text) = Preamble::read(&text);
        let named =
            choices.separator.clone().or(preamble.separator.clone()).or(has_table.then_some(Separator::Tab));
        let is_one_line =
            named.as_ref().is_none_or(|named| named.makes_columns() && *named != Separator::Semicolon)
                && guess::is_one_line_of_cards(text);
        let marked = if preamble.is_anki { text.into() } else { with_marked_headings(text) };
        let text = match &named {
            _ if is_one_line => text.replace(';', "\n").into(),
            Some(Separator::Tab | Separator::Comma | Separator::Semicolon) => marked,
            _ => layout::without_numbering(&marked),
        };
        let (separator, doubt) = named.map_or_else(|| guess::separator(&text), |named| (named, None));
        let Rows { mut rows, width, blank, note } = Rows::read(&text, preamble.lines + 1, &separator)?;
        let written = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        layout::rejoin_prose(&mut rows, &separator);
        if !has_table && choices.separator != Some(Separator::Tab) {
            layout::join_run_ons(&mut rows);
        }
        let decks = preamble
            .deck_column
            .iter()
            .flat_map(|&column| rows.iter().map(move |row| (row.line, tidy(row.cell(column)))));
        let sections = Sections::of_decks(decks.collect());
        for row in &mut rows {
            preamble.clean(&mut row.cells);
            for cell in &mut row.cells {
                *cell = as_typed(cell);
            }
        }
        let had_gaps = separator == Separator::Tab && !preamble.is_anki && layout::close_gaps(&mut rows);
        let mut table = Self {
            separator,
            title: preamble.name,
            header: None,
            rows,
            columns: Vec::new(),
            is_export: false,
            sections,
            blank_rows: blank,
            notes: doubt.into_iter().chain(note).collect(),
        };
        // Anki writes nothing but cards.
        if preamble.is_anki {
            table.set_header_apart(choices.header.unwrap_or(false));
        } else {
            table.set_top_apart(choices.header.or(has_table.then_some(true)));
        }
        let used = table.find_columns()?;
        let empty = (used + width - written.min(width))
            .saturating_sub(table.columns.len() + preamble.hidden_columns.len());
        table.notes.extend(
            (empty > 0 && !had_gaps && table.separator != Separator::Bar)
                .then_some(Note::EmptyColumns(empty)),
        );
        Ok(table)
    }

    /// A spreadsheet may have saved it again, with another separator.
    fn of_export(text: &str, choices: &Choices) -> Result<Option<Self>, ListError> {
        let first =
            text.trim_start().lines().next().unwrap_or_default().replace(['"', ' '], "").to_lowercase();
        let mark = [",", ";", "\t"]
            .into_iter()
            .find(|mark| first.trim_end_matches(mark) == export::HEADER.join(mark).to_lowercase());
        let is_wanted = |separator: &Separator| {
            choices.header != Some(false) && choices.separator.as_ref().is_none_or(|named| named == separator)
        };
        let Some(separator) = mark.map(Separator::named).filter(is_wanted) else { return Ok(None) };
        let Rows { mut rows, blank, note, .. } = Rows::read(text, 1, &separator)?;
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            *cell = tidy(cell);
        }
        let mut table = Self {
            separator,
            title: None,
            header: Some(rows.remove(0)),
            rows,
            columns: Vec::new(),
            is_export: true,
            sections: Sections::default(),
            blank_rows: blank,
            notes: note.into_iter().collect(),
        };
        table.find_columns()?;
        Ok(Some(table))
    }

    /// Gives the most cells in a row.
    fn find_columns(&mut self) -> Result<usize, ListError> {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        self.columns =
            (0..width).filter(|&column| self.column(column).any(|cell| !cell.is_empty())).collect();
        if self.columns.is_empty() { Err(ListError::Empty) } else { Ok(width) }
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    pub(super) fn heading(&self, column: usize) -> Option<Heading> {
        header::heading(self.header.as_ref()?.cell(column))
    }

    /// Takes titles and the header out of the rows.
    fn set_top_apart(&mut self, has_header: Option<bool>) {
        self.sections = Sections::take_from(&mut self.rows);
        self.title = self.sections.title.clone();
        let top = &self.rows[..self.rows.len().min(MAX_TITLES + 1)];
        let first_parted = top.iter().position(Row::is_parted);
        let widest = self.rows.iter().map(|row| row.filled().count()).max();
        // A row as wide as the table is no title, so what follows it is no header.
        let is_below_titles = |at: usize| {
            Some(at) == first_parted || top[..at].iter().all(|row| Some(row.filled().count()) < widest)
        };
        let known = top
            .iter()
            .position(header::is_header)
            .filter(|&at| at + 1 < self.rows.len() && is_below_titles(at));
        let heads_words = first_parted.is_none()
            && self.separator != Separator::Words
            && self.rows.len() > 2
            && top[0].filled().next().and_then(header::heading) == Some(Heading::Front);
        let titles = known.or(first_parted).unwrap_or(0);
        for title in self.rows.drain(..titles) {
            self.notes.push(Note::Title { line: title.line });
            self.title =
                self.title.take().or(title.filled().next().map(|name| name.trim_start_matches('#').into()));
        }
        self.set_header_apart(has_header.unwrap_or(known.is_some() || heads_words));
        let is_from_sheet =
            matches!(self.separator, Separator::Tab | Separator::Comma | Separator::Semicolon);
        if let [first, second, ..] = &self.rows[..]
            && is_from_sheet
            && (has_header, &self.header) == (None, &None)
            && header::may_head(first, second)
        {
            self.notes.push(Note::MaybeHeader { line: first.line });
        }
    }

    fn set_header_apart(&mut self, has_header: bool) {
        if has_header && !self.rows.is_empty() {
            let header = self.rows.remove(0);
            self.notes.push(Note::Header { line: header.line });
            // Lists that were joined repeat it, each under its own title.
            let is_repeat = |row: &Row| header.is_parted() && row.reads_as(&header);
            let above = self.rows.windows(2).filter(|pair| !pair[0].is_parted() && is_repeat(&pair[1]));
            let titles: Vec<usize> = above.map(|pair| pair[0].line).collect();
            self.rows.retain(|row| titles.binary_search(&row.line).is_err());
            self.notes.extend(titles.into_iter().map(|line| Note::Title { line }));
            let repeats = self.rows.extract_if(.., |row| is_repeat(row));
            self.notes.extend(repeats.map(|row| Note::Header { line: row.line }));
            self.header = Some(header);
        }
    }
}

/// With one kind of line end and space, and without the fences that a chat puts around a list.
fn cleaned(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split_inclusive('\n').map(|line| if line.starts_with("```") { "\n" } else { line });
    lines.collect::<String>().replace(['\u{a0}', '\u{202f}'], " ").nfc().collect()
}

/// Without what only kept it whole: Excel's `="007"`, and quotes after a space, which are no CSV.
fn as_typed(cell: &str) -> String {
    let guarded =
        cell.strip_prefix('=').filter(|rest| rest.starts_with('"')).or_else(|| cell.strip_prefix(' '));
    let inside = guarded.map(str::trim).and_then(|rest| rest.strip_prefix('"')?.strip_suffix('"'));
    tidy(inside.filter(|inside| !inside.contains('"')).unwrap_or(cell))
}
