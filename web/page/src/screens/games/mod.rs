//! The screens that belong to one game: a folder each, and the list of them.

mod deck_needed;
pub mod link;
mod list;
pub mod memory;

pub use list::setup_screen;
