//! A solo game's life: opened, started, paused, saved, restarted and ended. It names no game.
//!
//! `Session` takes the messages. It holds a `SoloGame`, about which the other files have the rules.

mod answers;
mod attempt;
mod best_time;
mod deck_choice;
mod ending;
mod message;
mod opening;
mod replay;
mod restart;
mod review;
mod rounds;
mod sharing;
mod solo_game;
mod state;
mod tabs;
mod unfinished;
mod verdict;
mod view;

pub use attempt::Stake;
pub use deck_choice::{DeckChoice, Misfit};
pub(crate) use message::{SessionEvent, SessionMessage};
pub(crate) use opening::{NewGame, open, open_round, reopen};
pub use review::ReviewView;
pub use rounds::RoundView;
pub(crate) use rounds::forget_place_in;
pub(crate) use state::Session;
pub use unfinished::Unfinished;
pub(crate) use unfinished::{discard_unfinished, list_unfinished};
pub use verdict::Verdict;
pub use view::{Cover, PlayView, Race};
