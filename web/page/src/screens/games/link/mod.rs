//! Link's own screens.

pub mod computers;
pub mod drawing;
pub mod journey;
pub mod lesson;
mod modes;
mod pasted;
pub mod setup;
