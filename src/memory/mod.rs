//! Memory (数字配对): find the hidden pairs.

mod deck;
mod game;
mod opponent;
mod record;
mod review;
mod settings;
mod strategy;

pub use deck::{Card, Sum};
pub use game::{Game, Pick, Showing, Status};
pub use opponent::Strength;
pub use review::Review;
pub use settings::{Content, Mode, Players, Preview, Rule, Settings, SettingsError};
