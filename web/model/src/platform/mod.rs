//! The browser as the model sees it: storage, the window, what to tell the player, and effects to carry out.

mod answers;
pub(crate) mod context;
pub mod edit;
pub mod effect;
pub mod notice;
pub(crate) mod output;
pub(crate) mod screen;
pub mod store;
pub(crate) mod tab;
