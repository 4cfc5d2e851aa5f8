//! Match, as the page plays it.

mod dealing;
mod definition;
mod describe;
mod driver;
mod engine;
mod room;

pub(crate) use dealing::{deal_review, pairs_on_board};
pub(super) use definition::Match;
pub(crate) use room::for_drill;
