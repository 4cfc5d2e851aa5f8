//! Memory, as the page plays it.

mod dealing;
mod definition;
mod describe;
mod play;
mod room;
mod rules;
mod seating;
mod state;

pub use dealing::SIZES;
pub(super) use definition::Memory;
pub use seating::Seating;
