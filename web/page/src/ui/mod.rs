//! The pieces that every screen is made of.

mod icons;
mod node;
mod patch;
mod widgets;

pub use icons::{Icon, icon};
pub use node::{Action, Lazy, Node, el, lazy, nothing};
pub use patch::Screen;
pub use widgets::*;
