//! A board in the browser: a `BoardView` goes in, and picks come out. It knows no game, store or screen.
//!
//! Tiles, slides and paths are painted on a canvas. Over it lies a clear grid of elements, which has the roles,
//! labels and focus, and takes the input. Cards are few, and are elements in that grid.

mod atlas;
mod board;
mod caption;
mod card;
mod dom;
mod frame;
mod frost;
mod grid;
mod images;
mod input;
mod lenient_taps;
mod motion;
mod painter;
mod palette;
pub mod pieces;
pub mod ruler;
mod shapes;
mod stage;
mod taps;
mod viewport;

pub use board::Board;
pub use grid::Labels;
pub use images::Images;
pub use stage::{BoardEvent, Fit};
