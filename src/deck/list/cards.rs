//! The cards in a table, once its columns have their roles.

use std::collections::HashSet;

use super::furigana;
use super::header::Heading;
use super::rows::Row;
use super::table::Table;
use crate::deck::reading::{Columns, ListError, Note};
use crate::deck::{Card, Deck, MAX_CARDS, MAX_NAME, clipped};

/// What became of a row.
#[derive(Debug)]
pub struct RowCard {
    /// `None` if both sides are blank.
    pub card: Option<Card>,
    has_lost_brackets: bool,
    has_long_unit: bool,
}

impl Table {
    pub fn deck(&self, columns: Columns) -> Result<(Deck, Vec<Note>), ListError> {
        if let Some(column) = columns.used().find(|column| !self.columns.contains(column)) {
            return Err(ListError::NoColumn(column));
        }
        let mut cards = Vec::new();
        let mut seen = HashSet::new();
        let mut blank = self.blank_rows;
        let (mut repeats, mut too_long) = (0, Vec::new());
        let (mut brackets, mut long_unit) = (None, None);
        for (row, read) in self.rows.iter().zip(self.cards(columns)) {
            let line = row.line;
            brackets = brackets.or(read.has_lost_brackets.then_some(Note::Brackets { line }));
            long_unit = long_unit.or(read.has_long_unit.then_some(Note::UnitShortened { line }));
            match read.card {
                None => blank += 1,
                Some(card) if card.is_too_long() => too_long.push(line),
                Some(_) if self.columns.len() == 1 && !seen.insert(row.cell(columns.front)) => repeats += 1,
                Some(_) if cards.len() == MAX_CARDS => return Err(ListError::TooMany),
                Some(card) => cards.push(card),
            }
        }
        let one_sided = cards.iter().filter(|card| columns.back.is_some() && card.back.is_none()).count();
        if cards.is_empty() {
            return Err(too_long.first().map_or(ListError::Empty, |&line| ListError::TooLong { line }));
        }
        let mut notes: Vec<Note> = too_long.into_iter().map(|line| Note::TooLong { line }).collect();
        notes.extend(self.sections.notes(columns.unit.is_none()));
        notes.extend(self.notes.iter().cloned().chain(brackets).chain(long_unit));
        let counts = [Note::BlankRows as fn(usize) -> Note, Note::OneSided, Note::Repeats]
            .into_iter()
            .zip([blank, one_sided, repeats]);
        notes.extend(counts.filter(|&(_, count)| count > 0).map(|(note, count)| note(count)));
        let language = |column: Option<usize>| match column.and_then(|column| self.heading(column)) {
            Some(Heading::Language(tag)) => tag.into(),
            _ => String::new(),
        };
        let name = clipped(self.title.as_deref().unwrap_or_default(), MAX_NAME);
        let languages = [Some(columns.front), columns.back].map(language);
        Ok((Deck { name, languages, cards, identity: None }, notes))
    }

    /// One for each row.
    pub fn cards(&self, columns: Columns) -> impl Iterator<Item = RowCard> {
        let is_merged = columns.unit.is_some_and(|column| !self.is_export && self.names_each_once(column));
        let mut above = "";
        self.rows.iter().map(move |row| {
            above = match columns.unit.map(|column| row.cell(column)) {
                Some("") if is_merged => above,
                Some(cell) => cell,
                None => self.sections.unit_at(row.line),
            };
            self.card(row, columns, above)
        })
    }

    fn card(&self, row: &Row, columns: Columns, unit: &str) -> RowCard {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let (written, given) = (row.cell(columns.front), cell(columns.note));
        let (front, reading) =
            furigana::split(written).filter(|_| !self.is_export).unwrap_or((written.into(), String::new()));
        let note = if columns.note.is_some() { given } else { &reading };
        // A word in kana is its own reading.
        let note = if note == front && !self.is_export { "" } else { note };
        let card = Card::new(&front, cell(columns.back));
        RowCard {
            has_lost_brackets: !reading.is_empty() && columns.note.is_some() && reading != given,
            has_long_unit: unit.chars().count() > MAX_NAME,
            card: card.map(|card| Card { note: note.trim().into(), unit: clipped(unit, MAX_NAME), ..card }),
        }
    }

    /// As merged cells do, in the first row of each group.
    fn names_each_once(&self, column: usize) -> bool {
        let mut seen = HashSet::new();
        self.column(column).filter(|cell| !cell.is_empty()).all(|cell| seen.insert(cell))
    }
}
