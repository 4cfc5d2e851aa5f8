//! The screen where a player draws a board.

mod brush;
mod editor;

pub use brush::Mirroring;
pub(crate) use editor::DrawingEditor;
pub use editor::{DrawingMessage, DrawingView, SIZES};
