//! What follows from a teacher's report: each card's rate, the commonest mix-ups, and its spreadsheet.

mod making;
mod spreadsheet;
mod summary;

pub(crate) use making::{blank, of_homework, unit_names};
pub use spreadsheet::{Heading, spreadsheet};
pub use summary::{CardRate, Confusion, Summary, missed_by};
