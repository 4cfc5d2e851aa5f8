//! The game on screen, and its life: opened, started, paused, saved, restarted and ended. It names neither game.

mod dressing;
mod ending;
mod play;
mod replay;
mod restart;
mod round;
mod saving;
mod state;
mod tabs;
pub mod view;

pub use dressing::Misfit;
pub use round::RoundView;
pub(crate) use state::Session;
