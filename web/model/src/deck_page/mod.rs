//! A deck's own page: choosing its units, sharing it, and keeping or updating one that came in a link or a file.

mod page;
mod updates;

pub use page::DeckPage;
pub(crate) use page::ToShare;
pub(crate) use updates::Updates;
pub use updates::{Offer, UpdateMessage};
