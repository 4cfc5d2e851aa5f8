//! Link's part of the page.

mod board;
mod help;
mod hud;
mod journey;
mod names;
mod pasted;
mod setup;
mod table;

pub use board::{effects, look, loupe};
pub use help::{advice, hint, menu, redo, shuffle, toggle_twins, undo};
pub use hud::{ending, goal, meters, tools};
pub use journey::view as journey;
pub use names::{difficulty_name, shift_name};
pub use pasted::PastedBoard;
pub use setup::{deal, deal_again, for_faces, view as setup};
pub use table::{Table, pick, show_change, started, tick};
