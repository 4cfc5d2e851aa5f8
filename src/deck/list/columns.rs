//! The role that each column of a table is likely to have.

use std::collections::HashSet;

use super::header::Heading;
use super::sections::is_numbered;
use super::table::Table;
use crate::deck::reading::Columns;
use crate::deck::script::Script;

impl Table {
    pub fn likely_columns(&self) -> Columns {
        let headed =
            |wanted| self.columns.iter().copied().find(|&column| self.heading(column) == Some(wanted));
        let (front, back) = match headed(Heading::Front).filter(|_| self.is_export) {
            Some(front) => (front, headed(Heading::Back)),
            None => self.likely_sides(),
        };
        let is_free = |column: &usize| *column != front && Some(*column) != back;
        // With no header, a reading stands just before its meaning.
        let reading = back.filter(|_| self.has_readings(front)).and_then(|back| {
            let column = self.columns.iter().copied().rfind(|&column| column < back)?;
            (self.script_of(column) != Some(Script::Han)).then_some(column)
        });
        let note = headed(Heading::Note).or(reading).filter(is_free);
        let unit = headed(Heading::Unit)
            .or_else(|| self.columns.iter().copied().find(|&column| self.names_units(column)));
        Columns { front, back, note, unit: unit.filter(is_free) }
    }

    /// Certain for two columns. Of more, those that the header names, or else the first two of words.
    fn likely_sides(&self) -> (usize, Option<usize>) {
        let mut worthy = self.columns.clone();
        let is_numbering = |column| self.column(column).all(|cell| cell.parse::<u32>().is_ok());
        worthy.retain(|&column| {
            self.heading(column).is_none_or(Heading::may_be_side)
                && !is_numbering(column)
                && !self.names_units(column)
        });
        let worthy = if worthy.len() < 2 { &self.columns } else { &worthy };
        let headed = |wanted| worthy.iter().copied().find(|&column| self.heading(column) == Some(wanted));
        let front = headed(Heading::Front).unwrap_or(worthy[0]);
        let others = || worthy.iter().copied().filter(|&column| column != front);
        let differs = |&column: &usize| {
            4 * self.column(column).zip(self.column(front)).filter(|(a, b)| a == b).count() < self.rows.len()
        };
        // Examples are long.
        let is_short =
            |&column: &usize| self.column(column).map(str::len).sum::<usize>() < 25 * self.rows.len();
        let back = headed(Heading::Back)
            .filter(|&back| back != front)
            .or_else(|| others().filter(differs).rfind(is_short).filter(|_| self.has_readings(front)))
            .or_else(|| others().find(differs))
            .or_else(|| others().next());
        (front, back)
    }

    /// After Chinese or Japanese come its readings and then its meaning.
    fn has_readings(&self, front: usize) -> bool {
        self.header.is_none() && self.script_of(front).is_some_and(Script::is_unspaced)
    }

    /// As `Week 1`, `Week 1`, `Week 2` do.
    fn names_units(&self, column: usize) -> bool {
        self.column(column).all(is_numbered)
            && self.column(column).collect::<HashSet<_>>().len() < self.rows.len()
    }

    fn script_of(&self, column: usize) -> Option<Script> {
        self.column(column).find_map(Script::of_text)
    }
}
