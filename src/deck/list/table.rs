//! A list as it was understood, and the cards in it.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::guess::{self, MAX_TITLES};
use super::header::{self, Heading};
use super::preamble::Preamble;
use super::rows::{self, Row, Rows};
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
    pub fn read(text: &str, choices: Choices) -> Result<Self, ListError> {
        if text.len() > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        let text = cleaned(text);
        let (preamble, text) = Preamble::read(&text);
        let named = choices.separator.or(preamble.separator);
        let is_one_line = named.is_none_or(|named| named.makes_columns() && named != Separator::Semicolon)
            && guess::is_one_line_of_cards(text);
        let text = if is_one_line { &text.replace(';', "\n") } else { text };
        let separator = named.unwrap_or_else(|| guess::separator(text));
        let Rows { mut rows, width, blank, note } = Rows::read(text, preamble.lines + 1, separator)?;
        let has_phrases =
            || text.lines().any(|line| line.split(rows::COMMAS).any(|part| part.trim().contains(' ')));
        let may_split_phrases = named.is_none()
            && separator == Separator::Words
            && text.trim().contains(['\n', ','])
            && has_phrases();

        let written = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        rejoin_prose(&mut rows, separator);
        for (column, cell) in rows.iter_mut().flat_map(|row| row.cells.iter_mut().enumerate()) {
            let is_hidden = preamble.hidden_columns.contains(&column);
            *cell = if is_hidden { String::new() } else { as_typed(&preamble.plain(std::mem::take(cell))) };
        }
        let notes = note.into_iter().chain(may_split_phrases.then_some(Note::SpacesPartWords)).collect();
        let mut table = Self {
            separator,
            title: preamble.name,
            header: None,
            rows,
            columns: Vec::new(),
            blank_rows: blank,
            notes,
        };
        table.set_top_apart(choices.header);
        table.drop_numbering();
        let used = table.rows.iter().map(|row| row.cells.len()).max().ok_or(ListError::Empty)?;
        table.columns =
            (0..used).filter(|&column| table.column(column).any(|cell| !cell.is_empty())).collect();
        let empty = (used + width - written.min(width))
            .saturating_sub(table.columns.len() + preamble.hidden_columns.len());
        table.notes.extend((empty > 0 && separator != Separator::Bar).then_some(Note::EmptyColumns(empty)));
        if table.columns.is_empty() { Err(ListError::Empty) } else { Ok(table) }
    }

    /// Certain for two columns; of more, a guess that passes over numbering and near copies.
    pub fn likely_columns(&self) -> Columns {
        let mut worthy = self.columns.clone();
        if worthy.len() > 2 {
            let is_numbering = |column| self.column(column).all(|cell| cell.parse::<u32>().is_ok());
            worthy.retain(|&column| self.heading(column) != Some(Heading::Aside) && !is_numbering(column));
        }
        let worthy = if worthy.len() < 2 { &self.columns } else { &worthy };
        let headed = |wanted| worthy.iter().copied().find(|&column| self.heading(column) == Some(wanted));
        let front = headed(Heading::Front).unwrap_or(worthy[0]);
        let others = || worthy.iter().copied().filter(|&column| column != front);
        let differs = |&column: &usize| {
            4 * self.column(column).zip(self.column(front)).filter(|(a, b)| a == b).count() < self.rows.len()
        };
        let back = headed(Heading::Back).filter(|&back| back != front);
        // Spellings and readings mostly come before the meaning, and examples are long.
        let is_short =
            |&column: &usize| self.column(column).map(str::len).sum::<usize>() < 25 * self.rows.len();
        let meaning = || {
            others().rfind(|column| differs(column) && is_short(column)).or_else(|| others().find(differs))
        };
        Columns { front, back: back.or_else(meaning).or_else(|| others().next()) }
    }

    pub fn deck(&self, Columns { front, back }: Columns) -> Result<(Deck, Vec<Note>), ListError> {
        if let Some(column) = std::iter::once(front).chain(back).find(|column| !self.columns.contains(column))
        {
            return Err(ListError::NoColumn(column));
        }
        let mut cards = Vec::new();
        let mut seen = HashSet::new();
        let mut blank = self.blank_rows;
        let mut repeats = 0;
        for row in &self.rows {
            match Card::new(row.cell(front), back.map_or("", |back| row.cell(back))) {
                None => blank += 1,
                Some(card) if card.is_too_long() => return Err(ListError::TooLong { line: row.line }),
                Some(_) if self.columns.len() == 1 && !seen.insert(row.cell(front)) => repeats += 1,
                Some(_) if cards.len() == MAX_CARDS => return Err(ListError::TooMany),
                Some(card) => cards.push(card),
            }
        }
        let one_sided = cards.iter().filter(|card| back.is_some() && card.back.is_none()).count();
        let mut notes = self.notes.clone();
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

    fn heading(&self, column: usize) -> Option<Heading> {
        header::heading(self.header.as_ref()?.cell(column))
    }

    /// Takes titles and the header out of the rows.
    fn set_top_apart(&mut self, has_header: Option<bool>) {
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
        if has_header.unwrap_or(known.is_some() || heads_words) && !self.rows.is_empty() {
            let header = self.rows.remove(0);
            self.notes.push(Note::Header { line: header.line });
            // Lists that were joined repeat it.
            let repeats = self.rows.extract_if(.., |row| row.cells == header.cells && header.is_parted());
            self.notes.extend(repeats.map(|row| Note::Header { line: row.line }));
            self.header = Some(header);
        }
    }

    /// `1. apple` and `• apple`, in a list that was typed so throughout.
    fn drop_numbering(&mut self) {
        let rest = |row: &Row| {
            let first = row.cell(0);
            let digits = row.cell(0).trim_start_matches(|digit: char| digit.is_ascii_digit());
            let marks: &[&str] = if digits == first { &["- ", "* ", "• "] } else { &[". ", ") ", "、"] };
            marks.iter().find_map(|mark| digits.strip_prefix(mark)).map(tidy)
        };
        let is_typed = !matches!(self.separator, Separator::Tab | Separator::Comma | Separator::Semicolon);
        if let Some(fronts) = self.rows.iter().map(rest).collect::<Option<Vec<_>>>().filter(|_| is_typed) {
            for (row, front) in self.rows.iter_mut().zip(fronts) {
                row.cells[0] = front;
            }
        }
    }
}

/// With one kind of line end and space, and without the fences that a chat puts around a list.
fn cleaned(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split_inclusive('\n').map(|line| if line.starts_with("```") { "\n" } else { line });
    lines.collect::<String>().replace(['\u{a0}', '\u{202f}'], " ").nfc().collect()
}

/// In `run,to go fast, to hurry` the second comma belongs to the meaning.
fn rejoin_prose(rows: &mut [Row], separator: Separator) {
    let mark = match separator {
        Separator::Comma => ",",
        Separator::Semicolon => ";",
        _ => return,
    };
    let widths: HashSet<usize> =
        rows.iter().filter(|row| row.is_parted()).map(|row| row.cells.len()).collect();
    for row in rows.iter_mut().filter(|row| row.cells.len() > 2) {
        let is_spaced = |cell: &String| cell.starts_with(' ');
        if row.cells[2..].iter().all(is_spaced) && (widths.len() > 1 || !is_spaced(&row.cells[1])) {
            let meaning = row.cells.split_off(1).join(mark);
            row.cells.push(meaning);
        }
    }
}

/// Without what only kept it whole: Excel's `="007"`, and quotes after a space, which are no CSV.
fn as_typed(cell: &str) -> String {
    let guarded =
        cell.strip_prefix('=').filter(|rest| rest.starts_with('"')).or_else(|| cell.strip_prefix(' '));
    let inside = guarded.map(str::trim).and_then(|rest| rest.strip_prefix('"')?.strip_suffix('"'));
    tidy(inside.filter(|inside| !inside.contains('"')).unwrap_or(cell))
}
