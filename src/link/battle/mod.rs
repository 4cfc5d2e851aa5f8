//! Battle: a race on equal boards for two to six, in which combos earn items.
//!
//! A board has two tiles of each face and no shift, so no order of moves can spoil it. The only item that changes a
//! board makes a legal move. The others change how it is shown.
//!
//! ```
//! use lianlian::link::Status;
//! use lianlian::link::battle::{Computers, Game, Strength};
//!
//! let mut game = Game::deal(Computers::new(2, Strength::Gentle).unwrap(), 7)?;
//! game.start(0);
//! while let Some(&pair) = game.battle().board(Game::PLAYER).moves().first() {
//!     game.play(pair, 1_000)?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod computer;
mod fighter;
mod game;
mod item;
mod record;
mod spotting;
mod standings;
mod state;

pub use boards::deal_options;
pub use computer::{Computers, Strength};
pub use fighter::{Attack, Fighter};
pub use game::Game;
pub use item::Item;
pub use spotting::hardest_pair;
pub use standings::Standings;
pub use state::{Action, Battle, Event};

/// People and computers together.
pub const MOST_PLAYERS: usize = 6;
