//! Word lists as people keep them. A file is [`open`]ed as text, and the text is read as a [`Table`].

mod file;
mod guess;
mod header;
mod preamble;
mod rows;
mod table;
mod workbook;

pub use file::{Opened, open};
pub use guess::is_run;
pub use table::Table;
