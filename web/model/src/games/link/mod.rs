//! Link, as the page plays it.

mod dealing;
mod definition;
pub mod demo;
mod describe;
mod help;
pub mod lesson;
pub mod paste_form;
pub mod pasted;
mod play;
mod room;
mod rules;
mod state;
mod study;

pub use dealing::{SetupFault, setup_fault};
pub(super) use definition::Link;
pub use rules::LONGEST_COUNTDOWN;
