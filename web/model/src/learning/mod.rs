//! What a player knows of a deck: the logs of their answers, and the days on which cards are due.

pub(crate) mod due;
pub mod log_edit;
pub(crate) mod logs;
pub mod progress;
pub mod schedule;
pub(crate) mod wordings;
