//! Memory, as the page plays it.

pub(crate) mod dealing;
mod describe;
mod play;
pub(crate) mod room;
pub(crate) mod rules;
mod seating;
pub(crate) mod state;

pub use dealing::SIZES;
pub use seating::Seating;
