//! What the page stores and exchanges. It needs no browser, so it is tested and fuzzed natively.
//! `docs/formats.md` describes each format.

pub mod answers;
pub mod challenge;
pub mod due_list;
pub mod game_kind;
pub mod games;
mod header;
pub mod homework;
pub mod ranking;
pub mod report;
pub mod result_code;
pub mod results;
pub mod room_deck;
pub mod round;
pub mod save;
pub mod sound;
pub mod stored_deck;
pub mod theme;
mod wrapped_text;
