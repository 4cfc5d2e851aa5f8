//! What the page does, without the browser. [`Model::update`] takes a [`Message`] and the time, and returns
//! [`Effect`]s for the page to carry out; the page then draws what the model shows.

mod app;
pub mod common;
pub mod decks;
pub mod games;
pub mod message;
pub mod navigation;
pub mod platform;
mod playfield;
pub mod records;
pub mod room;
mod session;
pub mod settings;

pub use app::{Boot, DeckPage, Invitation, Model};
pub use common::time::Now;
pub use message::Message;
pub use platform::effect::Effect;
pub use platform::screen::Screen;
pub use session::{DeckChoice, Misfit, RoundView, Stake, view as play};
