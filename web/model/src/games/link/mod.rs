//! Link, as the page plays it.

mod deal_info;
mod dealing;
mod definition;
pub mod demo;
mod describe;
mod driver;
mod help;
pub mod lesson;
mod overlay;
pub mod paste_form;
pub mod pasted;
mod room;
mod rules;
mod selection;
mod study;

pub use dealing::{SetupFault, setup_fault};
pub(super) use definition::Link;
pub use rules::LONGEST_COUNTDOWN;
