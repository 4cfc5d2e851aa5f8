//! The whole page: its screen, its dialog, and the session if there is one.

mod choosing;
mod commands;
mod decks;
mod drafting;
mod keeping;
mod navigation;
mod rooms;
mod state;
mod theming;
mod update;

pub use choosing::Invitation;
pub use decks::DeckPage;
pub use state::{Boot, Model};
