//! Link, as the page plays it.

pub(crate) mod dealing;
pub mod demo;
mod describe;
mod help;
pub mod lesson;
pub mod pasted;
mod play;
pub(crate) mod room;
pub(crate) mod rules;
pub(crate) mod state;

pub use dealing::{SetupFault, setup_fault};
pub use rules::LONGEST_COUNTDOWN;
