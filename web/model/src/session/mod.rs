//! The game on screen, and its life: opened, started, paused, saved, restarted and ended. It names neither game.

mod dressing;
mod ending;
mod numbering;
mod play;
mod replay;
mod restart;
mod round;
mod saving;
mod sending;
mod state;
mod tabs;
mod tries;
mod verdict;
pub mod view;

pub use dressing::{DeckChoice, Misfit};
pub use round::RoundView;
pub(crate) use state::Session;
pub use tries::Stake;
