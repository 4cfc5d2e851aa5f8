//! The layer that both games share: saving, timing, the grid, results, challenges and replays.

mod ending;
mod grid;
mod layout;
mod look;
mod menu;
mod replay;
mod session;
mod view;

pub use ending::{fact, notice_ending};
pub use layout::{Layout, zoom};
pub use look::{Contents, Look, Mark};
pub use menu::shortcuts;
pub use replay::{Replay, watch};
pub use session::*;
pub use view::{panel, summary, view};
