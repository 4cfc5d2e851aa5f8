//! The rules of three tile-matching games: [`link`] (连连看, Shisen-Sho), [`memory`] (数字配对) and [`matching`].
//!
//! The library does no I/O, reads no clock and has no global randomness: a game is told the time,
//! and a deal is given a seed.
//!
//! ```
//! use lianlian::link::{Budget, Preset, Verdict, solve};
//!
//! let deal = Preset::Shisen.options().deal(7)?;
//! let Verdict::Solvable(moves) = solve(&deal.board, Budget::steps(10_000_000)) else {
//!     unreachable!("every deal can be won");
//! };
//! let mut board = deal.board;
//! for pair in moves {
//!     board.play(pair)?;
//! }
//! assert!(board.is_cleared());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs, missing_debug_implementations)]

#[doc(hidden)]
pub mod cause;
mod cell;
mod clock;
mod code;
mod date;
#[cfg(feature = "deck")]
#[doc(hidden)]
pub mod deck;
#[cfg(feature = "edition")]
#[doc(hidden)]
pub mod edition;
pub mod link;
pub mod matching;
pub mod memory;
mod named;
#[cfg(feature = "edition")]
#[doc(hidden)]
pub mod one_file;
mod random;
#[cfg(feature = "room")]
#[doc(hidden)]
pub mod room;

pub use cell::{Cell, Face};
pub use clock::Millis;
pub use code::CodeError;
pub use date::Date;
pub use named::UnknownName;
