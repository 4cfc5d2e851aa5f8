//! A list as it was understood, and the cards in it.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::guess::{self, MAX_TITLES};
use super::header::{self, Heading};
use super::preamble::Preamble;
use super::rows::{Row, Rows, heading_in};
use super::{layout, markdown};
use crate::deck::reading::{Choices, Columns, ListError, MAX_BYTES, Note, Separator};
use crate::deck::{Card, Deck, MAX_CARDS, MAX_NAME, clipped, tidy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub separator: Separator,
    pub title: Option<String>,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    /// Those with anything in them, from 0.
    pub columns: Vec<usize>,
    blank_rows: usize,
    notes: Vec<Note>,
}

impl Table {
    pub fn read(text: &str, choices: &Choices) -> Result<Self, ListError> {
        if text.len() > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let text = cleaned(text);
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
        let text = match &named {
            _ if is_one_line => text.replace(';', "\n").into(),
            Some(Separator::Tab | Separator::Comma | Separator::Semicolon) => text.into(),
            _ => layout::without_numbering(text),
        };
        let (separator, doubt) = named.map_or_else(|| guess::separator(&text), |named| (named, None));
        let Rows { mut rows, width, blank, note } = Rows::read(&text, preamble.lines + 1, &separator)?;
        let written = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        layout::rejoin_prose(&mut rows, &separator);
        if !has_table && choices.separator != Some(Separator::Tab) {
            layout::join_run_ons(&mut rows);
        }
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
            blank_rows: blank,
            notes: doubt.into_iter().chain(note).collect(),
        };
        // Anki writes nothing but cards.
        if preamble.is_anki {
            table.set_header_apart(choices.header.unwrap_or(false));
        } else {
            table.set_top_apart(choices.header.or(has_table.then_some(true)));
        }
        let used = table.rows.iter().map(|row| row.cells.len()).max().ok_or(ListError::Empty)?;
        table.columns =
            (0..used).filter(|&column| table.column(column).any(|cell| !cell.is_empty())).collect();
        let empty = (used + width - written.min(width))
            .saturating_sub(table.columns.len() + preamble.hidden_columns.len());
        table.notes.extend(
            (empty > 0 && !had_gaps && table.separator != Separator::Bar)
                .then_some(Note::EmptyColumns(empty)),
        );
        if table.columns.is_empty() { Err(ListError::Empty) } else { Ok(table) }
    }

    pub fn deck(&self, Columns { front, back }: Columns) -> Result<(Deck, Vec<Note>), ListError> {
        if let Some(column) = std::iter::once(front).chain(back).find(|column| !self.columns.contains(column))
        {
            return Err(ListError::NoColumn(column));
        }
        let mut cards = Vec::new();
        let mut seen = HashSet::new();
        let mut blank = self.blank_rows;
        let (mut repeats, mut too_long) = (0, Vec::new());
        for row in &self.rows {
            match Card::new(row.cell(front), back.map_or("", |back| row.cell(back))) {
                None => blank += 1,
                Some(card) if card.is_too_long() => too_long.push(row.line),
                Some(_) if self.columns.len() == 1 && !seen.insert(row.cell(front)) => repeats += 1,
                Some(_) if cards.len() == MAX_CARDS => return Err(ListError::TooMany),
                Some(card) => cards.push(card),
            }
        }
        let one_sided = cards.iter().filter(|card| back.is_some() && card.back.is_none()).count();
        if cards.is_empty() {
            return Err(too_long.first().map_or(ListError::Empty, |&line| ListError::TooLong { line }));
        }
        let mut notes: Vec<Note> = too_long.into_iter().map(|line| Note::TooLong { line }).collect();
        notes.extend(self.notes.iter().cloned());
        let counts = [Note::BlankRows as fn(usize) -> Note, Note::OneSided, Note::Repeats]
            .into_iter()
            .zip([blank, one_sided, repeats]);
        notes.extend(counts.filter(|&(_, count)| count > 0).map(|(note, count)| note(count)));
        let language = |column: Option<usize>| match column.and_then(|column| self.heading(column)) {
            Some(Heading::Language(tag)) => tag.into(),
            _ => String::new(),
        };
        let name = clipped(self.title.as_deref().unwrap_or_default(), MAX_NAME);
        Ok((Deck { name, languages: [Some(front), back].map(language), cards }, notes))
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    pub(super) fn heading(&self, column: usize) -> Option<Heading> {
        header::heading(self.header.as_ref()?.cell(column))
    }

    /// Takes titles and the header out of the rows.
    fn set_top_apart(&mut self, has_header: Option<bool>) {
        let is_table = self.rows.iter().any(Row::is_parted);
        let is_heading = |row: &mut Row| is_table && !row.is_parted() && heading_in(row.cell(0)).is_some();
        let headings: Vec<Row> = self.rows.extract_if(.., is_heading).collect();
        let first_card = self.rows.first().map_or(0, |row| row.line);
        // One of several heads a part of the list, not the whole.
        let is_title = headings.iter().all(|heading| heading.line < first_card);
        self.title =
            headings.first().filter(|_| is_title).and_then(|row| heading_in(row.cell(0))).map(String::from);
        self.notes.extend(headings.iter().map(|row| Note::Title { line: row.line }));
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
            // Lists that were joined repeat it.
            let repeats = self.rows.extract_if(.., |row| header.is_parted() && row.reads_as(&header));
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
