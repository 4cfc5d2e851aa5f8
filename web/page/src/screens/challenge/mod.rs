//! Sending a challenge, and opening one.

pub mod screen;
pub mod share;
