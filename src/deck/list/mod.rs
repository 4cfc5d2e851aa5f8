//! Word lists as people keep them. A file is [`open`]ed as text, and the text is read as a [`Table`].

mod cards;
mod columns;
mod file;
mod furigana;
mod guess;
mod header;
mod layout;
mod markdown;
mod office;
mod preamble;
mod rows;
mod sections;
mod table;

pub use file::open;
pub use guess::is_run;
pub use table::Table;
