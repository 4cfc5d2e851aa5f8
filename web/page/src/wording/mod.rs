//! The model's values, in words.

mod challenges;
mod labels;
mod lists;
mod names;
mod notices;
mod options;
mod rankings;
mod speech;
mod times;

pub use challenges::{entry, friend};
pub use labels::BoardLabels;
pub use lists::{encodings, list_fault, list_note, separator};
pub use names::{difficulty, game, player, seat, sentences, shift, strength, theme};
pub use notices::{fault, notice};
pub use options::option_fault;
pub use rankings::{details, group, play_title, round_title, title};
pub use speech::speech;
pub use times::{clock, duration};
