//! Link, as the page plays it.

mod battle;
mod countdown;
mod deal_info;
mod dealing;
mod definition;
pub mod demo;
mod describe;
pub mod drawn;
mod driver;
mod endless;
mod help;
pub mod lesson;
mod overlay;
pub mod paste_form;
pub mod pasted;
mod room;
mod rules;
mod selection;
mod study;

pub use deal_info::is_shisen;
pub use dealing::{SetupFault, setup_fault};
pub(super) use definition::Link;
pub use rules::LONGEST_COUNTDOWN;
