//! Link's part of the page.

mod animation;
mod board;
mod commands;
mod dealing;
mod hints;
mod hud;
mod journey;
mod names;
mod offers;
mod pasted;
mod setup;
mod table;

pub use animation::{show_change, tick};
pub use board::{effects, look, loupe};
pub use commands::{redo, shuffle, toggle_twins, undo};
pub use dealing::{deal, for_faces};
pub use hints::hint;
pub use hud::{ending, goal, meters, tools};
pub use journey::view as journey;
pub use names::{difficulty_name, shift_name};
pub use offers::{advice, menu};
pub use pasted::PastedBoard;
pub use setup::view as setup;
pub use table::{Table, pick, started};
