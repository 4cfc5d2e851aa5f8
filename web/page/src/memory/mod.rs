//! Memory's part of the page.

mod hud;
mod players;
mod review;
mod setup;
mod table;

pub use hud::{ending, goal, look, menu, meters, tools};
pub use players::{Token, strength_name, turn_colour};
pub use setup::{deal, deal_again, for_faces, opponents, view as setup};
pub use table::{pick, schedule, tick};
