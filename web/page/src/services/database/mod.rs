//! The one IndexedDB database. `docs/formats.md` describes its stores.

mod migration;
mod opening;
mod table;
mod transaction;

pub use migration::{migrate, migrate_all};
pub use table::{Table, TextRecord};
