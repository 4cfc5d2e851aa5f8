//! Making a deck of one's own.

mod draft;
mod message;
mod side;
mod state;

pub use draft::{Draft, Revision, Skipped, stem};
pub(crate) use message::EditorEvent;
pub use message::EditorMessage;
pub use side::{DraftCard, DraftSide, is_paired_with_name};
pub(crate) use state::Editor;
pub use state::EditorView;
