//! Match, as the page plays it.

mod dealing;
mod definition;
mod describe;
mod driver;

pub(crate) use dealing::deal_review;
pub(super) use definition::Match;
