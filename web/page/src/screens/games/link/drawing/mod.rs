//! Drawing a board.

mod grid;
mod screen;
mod share;

pub use screen::DrawingScreen;
pub use share::ShareDrawing;
