//! What the page stores and exchanges. It needs no browser, so it is tested and fuzzed natively.
//! `docs/formats.md` describes each format.

pub mod any_game;
mod header;
pub mod results;
pub mod save;
pub mod theme;
