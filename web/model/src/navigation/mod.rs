//! The names of places: the route of each screen, and the slot that each game is saved in.

pub mod route;
pub mod simple_setup;
pub mod slot;
pub mod topic;
