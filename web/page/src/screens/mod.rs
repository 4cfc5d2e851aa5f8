//! The screens and dialogs, in folders with the model's names. Each takes what it shows as props, and answers with
//! actions.

mod app;
mod challenge;
mod decks;
mod editor;
mod games;
mod homework;
mod manual;
mod progress;
mod records;
mod reports;
mod room;
mod session;
mod settings;
mod simple;

pub use app::{Shell, ShellProps};
