//! Making a deck of one's own.

mod draft;
mod message;
mod state;

pub use draft::{Draft, DraftCard, Revision, Skipped, stem};
pub(crate) use message::EditorEvent;
pub use message::EditorMessage;
pub(crate) use state::Editor;
pub use state::EditorView;
