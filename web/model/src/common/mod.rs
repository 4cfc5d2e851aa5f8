//! Small tools that any part may use. They know no other part.

pub(crate) mod dice;
pub(crate) mod digest;
pub mod fault;
pub mod player;
pub(crate) mod time;
