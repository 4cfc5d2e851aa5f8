//! A pupil's homework: its page, the drill, and the code to send back.

mod attempts;
mod screen;

pub(crate) use screen::{HomeworkEvent, HomeworkScreen};
pub use screen::{HomeworkMessage, HomeworkView, Work};
