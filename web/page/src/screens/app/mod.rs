//! The frame around every screen, which screen an address shows, and those that belong to no one part.

mod dialogs;
mod help;
mod home;
mod notices;
mod routing;
mod shell;

pub use shell::{Shell, ShellProps};
