//! The game on screen, and its life: opened, started, paused, saved, restarted and ended. It names neither game.

mod ending;
mod play;
mod replay;
mod restart;
mod saving;
mod state;
mod tabs;
pub mod view;

pub(crate) use state::Session;
