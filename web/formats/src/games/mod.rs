//! What saves, challenges and results need of a game: a trait, and a file for each game that implements it.

mod any_game;
mod battle;
mod endless;
mod link;
mod matching;
mod memory;
mod stored_game;

pub use any_game::AnyGame;
pub use link::face_count;
pub use stored_game::{Phase, Score, StoredGame};
