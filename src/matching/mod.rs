//! Match: every card lies face up, fronts on one side and backs on the other, and the player pairs them off.
//!
//! The library knows a card only by its [`Face`](crate::Face). What its two sides show is up to the caller.
//!
//! ```
//! use lianlian::matching::{Game, Group, Status, Try};
//!
//! // Faces 1 to 12 are asked for, on two boards. Faces 13 and 14 only lend a wrong back.
//! let mut game = Game::deal(&[Group { asked: 12, spare: 2, per_board: 6 }], 7)?;
//! game.start(0);
//! while let Some(face) = game.board().and_then(|board| board.fronts().next()) {
//!     assert_eq!(game.try_pair(face, face, 1_000), Some(Try { is_right: true, is_answer: true }));
//! }
//! assert_eq!(game.status(), Status::Finished);
//! # Ok::<(), lianlian::matching::DealError>(())
//! ```

mod board;
mod deal;
mod drill;
mod game;
mod record;

pub use board::{Board, Side};
pub use deal::{DealError, Group};
pub use drill::{Drill, DrillOptions};
pub use game::{Game, MISS_COST, MISS_LOCK, Status, Try};
