//! Keeping the logs of answers and the due lists up to date, and what a deck's page and Review show of them.

mod deck_progress;
mod keeper;
mod refresh;
mod review;

pub use deck_progress::{DeckProgress, StageCounts};
pub use keeper::ProgressMessage;
pub(crate) use keeper::{Imported, LogKeeper};
pub use review::NoSitting;
pub(crate) use review::{count_due, next_sitting};
