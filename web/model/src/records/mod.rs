//! Results, and what follows from them: bests, streaks, stars, statistics, and how a backup merges.

pub mod chapter;
mod days;
mod group;
pub mod import;
pub mod results;
mod sheet;
mod spreadsheet;
mod standing;
mod stars;
mod summary;
mod tally;

pub use days::{DailyView, DayMark, day_marks, month_of, streak};
pub(crate) use days::{ending_time, first_attempts};
pub use group::{Group, Measure};
pub use sheet::{Sheet, history};
pub use spreadsheet::spreadsheet;
pub use standing::{Entrant, RunScore, Standing};
pub(crate) use standing::{best_in_deck, recent_recall, standing};
pub use stars::Stars;
pub(crate) use summary::Summary;
pub use tally::{Tally, tallies, winner};
