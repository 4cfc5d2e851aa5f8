//! What the page does, without the browser. [`Model::update`] takes a [`Message`] and the time, and returns
//! [`Effect`]s for the page to carry out; the page then draws what the model shows.

mod app;
pub mod archive;
pub mod challenge;
pub mod common;
pub mod deck_page;
pub mod decks;
pub mod drawing;
pub mod editor;
pub mod games;
pub mod homework;
pub mod learning;
pub mod navigation;
pub mod platform;
mod playfield;
pub mod progress;
pub mod records;
pub mod report_page;
pub mod reports;
pub mod room;
pub mod session;
pub mod settings;
pub mod simple;

pub use app::{Boot, BrowserMessage, DeckMessage, Dialog, GameMessage, Message, Model, View};
pub use common::time::Now;
pub use platform::effect::Effect;
pub use platform::screen::Screen;
