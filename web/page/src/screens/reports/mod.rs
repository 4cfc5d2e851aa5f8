//! A teacher's screens: the list of reports, one report, and setting and collecting homework.

mod collecting;
mod findings;
mod screen;
mod setting;

pub use findings::{Findings, download_button};
pub use screen::Reports;
pub use setting::SetHomework;
