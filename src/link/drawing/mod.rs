//! A board's shape, as a player draws it: where its tiles, walls and ice stand.
//!
//! ```
//! use lianlian::Cell;
//! use lianlian::link::drawing::{Drawing, Paint};
//!
//! let mut drawing = Drawing::new(8, 10).unwrap();
//! for col in 2..6 {
//!     drawing.paint(Cell::new(4, col), Paint::Tile);
//! }
//! let sent: Drawing = drawing.to_string().parse()?;
//! assert_eq!(sent.deal(7)?.solution.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dealing;
mod grid;
mod record;

pub use dealing::{Fault, Flaw};
pub use grid::{Drawing, Paint};
