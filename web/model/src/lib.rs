//! What the page does, without the browser. [`Model::update`] takes a [`Message`] and the time, and returns
//! [`Effect`]s for the page to carry out; the page then draws what the model shows.

mod app;
pub mod chapter;
mod context;
mod dice;
mod digest;
pub mod edit;
pub mod effect;
pub mod fault;
mod fitting;
mod games;
pub mod import;
pub mod link;
pub mod memory;
pub mod message;
pub mod notice;
pub mod options;
mod output;
pub mod player;
pub mod preferences;
pub mod recipe;
pub mod records;
pub mod results;
pub mod room;
pub mod route;
mod session;
pub mod slot;
pub mod store;
mod tab;
mod table;
pub mod themes;
mod time;
pub mod topic;
pub mod voices;

pub use app::{Boot, DeckPage, Door, Invitation, Model, Trouble};
pub use effect::Effect;
pub use fitting::Screen;
pub use message::Message;
pub use session::{Misfit, RoundView, Stake, ThemeChoice, view as play};
pub use table::controls;
pub use time::Now;
