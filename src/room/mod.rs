//! Rooms: the protocol, and a room as a state machine that is told the time. `docs/rooms.md` describes both.
//! They serve the program and the page, and may change.
#![allow(missing_docs)]

mod clock;
mod code;
mod deck;
pub mod lan;
pub mod limits;
mod lineup;
mod name;
pub mod protocol;
mod round;
mod rules;
mod seats;
mod state;
mod steps;
mod tally;
mod teams;
mod walls;

pub use clock::RoundClock;
pub use code::Code;
pub use deck::pieces;
pub use name::player_name;
pub use rules::{CLASS_BOARDS, Covers, Dealt, LinkBoard, Rules};
pub use seats::Pass;
pub use state::Room;
pub use steps::{RESHUFFLE_COST, Step, reshuffle_seed};
pub use tally::{MixUp, Tally};
