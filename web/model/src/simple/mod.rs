//! Simple mode: one game on one deck, again and again, for someone who does not read the screen.

mod gate;
mod names;
mod play;
mod screen;

pub use gate::Gate;
pub use names::count_unnamed;
pub use play::sizes_for;
pub(crate) use screen::{SimpleEvent, SimpleScreen};
pub use screen::{SimpleFault, SimpleMessage, SimpleView};
