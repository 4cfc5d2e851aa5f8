//! Themes: which there are, which a game wears, and making one's own.

pub mod art;
pub mod draft;
pub mod id;
pub mod shelf;
mod words;
