//! The model's values, in words.

mod labels;
mod names;
mod notices;
mod rankings;
mod speech;
mod times;

pub use labels::BoardLabels;
pub use names::{difficulty, game, player, seat, sentences, shift, strength, theme};
pub use notices::{fault, notice};
pub use rankings::{details, friends_result, group, title};
pub use speech::speech;
pub use times::{clock, duration};
