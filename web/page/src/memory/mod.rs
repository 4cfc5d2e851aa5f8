//! Memory's part of the page.

mod dealing;
mod hud;
mod players;
mod review;
mod setup;
mod table;

pub use dealing::{deal, deal_again, for_faces};
pub use hud::{ending, goal, look, menu, meters, tools};
pub use players::{Token, strength_name, turn_colour};
pub use setup::{opponents, view as setup};
pub use table::{pick, schedule, tick};
