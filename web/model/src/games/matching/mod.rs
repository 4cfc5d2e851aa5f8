//! Match, as the page plays it.

mod dealing;
mod definition;
mod describe;
mod driver;

pub(super) use definition::Match;
