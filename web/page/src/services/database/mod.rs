//! The one IndexedDB database. `docs/formats.md` describes its stores.

mod migration;
mod table;
mod transaction;

pub use migration::{migrate, migrate_all};
pub use table::{Table, TextRecord};
