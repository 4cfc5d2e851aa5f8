//! A file for each screen and dialog. Each takes what it shows as props, and answers with actions.

mod adjust;
mod backup;
mod calendar;
mod challenge;
mod deck;
mod dialogs;
mod editor;
mod finale;
mod friends;
mod help;
mod home;
mod journey;
mod lesson;
mod link_setup;
mod list;
mod memory_setup;
mod notices;
mod pasted;
mod play;
mod players;
mod print;
mod record;
mod records;
mod room;
mod routing;
mod settings;
mod share;
mod share_day;
mod share_deck;
mod shell;
mod side_languages;
mod themes;
mod unfinished;

pub use shell::{Shell, ShellProps};
