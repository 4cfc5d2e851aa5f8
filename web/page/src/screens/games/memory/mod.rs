//! Memory's own screens.

pub mod players;
pub mod setup;
