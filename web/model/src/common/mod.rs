//! Small tools that any part may use. They know no other part.

pub(crate) mod digest;
pub mod fault;
pub mod player;
pub(crate) mod rng;
pub(crate) mod time;
