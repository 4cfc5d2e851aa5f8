//! The screen of a game: one bar, the board, the tools, and whatever lies over the board.

mod commands;
mod cover;
mod deck_chips;
pub mod finale;
mod menu;
mod meters;
mod number;
mod result;
mod round;
mod screen;
mod tools;
pub mod unfinished;

pub use menu::Menu;
pub use meters::MeterBar;
pub use number::GameNumber;
pub use screen::{Play, PlayProps, zoom_buttons};
