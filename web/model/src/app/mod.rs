//! The whole page: its route, its dialog and its activity. It only passes messages between the parts.

mod activity;
mod boot;
mod dialog;
mod message;
mod model;
mod preload;
mod screen;
mod view;

pub use boot::Boot;
pub use dialog::Dialog;
pub use message::{BrowserMessage, DeckMessage, GameMessage, Message};
pub use model::Model;
pub use view::View;
