//! Memory, as the page plays it.

mod deal_info;
mod dealing;
mod definition;
mod describe;
mod driver;
mod room;
mod rules;
mod seating;

pub use dealing::SIZES;
pub(super) use definition::Memory;
pub use seating::Seating;
