//! Which two columns of a table are likely to be the fronts and the backs.

use super::header::Heading;
use super::table::Table;
use crate::deck::reading::Columns;
use crate::deck::script::Script;

impl Table {
    /// Certain for two columns. Of more, those that the header names, or else the first two of words.
    pub fn likely_columns(&self) -> Columns {
        let mut worthy = self.columns.clone();
        let is_numbering = |column| self.column(column).all(|cell| cell.parse::<u32>().is_ok());
        worthy.retain(|&column| {
            !matches!(self.heading(column), Some(Heading::Aside | Heading::Other)) && !is_numbering(column)
        });
        let worthy = if worthy.len() < 2 { &self.columns } else { &worthy };
        let headed = |wanted| worthy.iter().copied().find(|&column| self.heading(column) == Some(wanted));
        let front = headed(Heading::Front).unwrap_or(worthy[0]);
        let others = || worthy.iter().copied().filter(|&column| column != front);
        let differs = |&column: &usize| {
            4 * self.column(column).zip(self.column(front)).filter(|(a, b)| a == b).count() < self.rows.len()
        };
        // After Chinese or Japanese come its readings and then its meaning. Examples are long.
        let has_readings = self.header.is_none()
            && self.column(front).find_map(Script::of_text).is_some_and(Script::is_unspaced);
        let is_short =
            |&column: &usize| self.column(column).map(str::len).sum::<usize>() < 25 * self.rows.len();
        let back = headed(Heading::Back)
            .filter(|&back| back != front)
            .or_else(|| others().filter(differs).rfind(is_short).filter(|_| has_readings))
            .or_else(|| others().find(differs))
            .or_else(|| others().next());
        Columns { front, back }
    }
}
