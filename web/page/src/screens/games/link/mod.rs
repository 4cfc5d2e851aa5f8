//! Link's own screens.

pub mod journey;
pub mod lesson;
mod pasted;
pub mod setup;
