//! The layer that both games share: saving, timing, the grid, results, challenges and replays.

mod ending;
mod grid;
mod layout;
mod look;
mod menu;
mod replay;
mod restart;
mod session;
mod tabs;
mod view;

pub use ending::{fact, notice_ending};
pub use layout::{Layout, zoom};
pub use look::{Contents, Look, Mark};
pub use menu::shortcuts;
pub use replay::{Replay, watch};
pub use restart::{begin, play_again, restart, same_board_again};
pub use session::{GRID, Session, open, pause, phase, save, start, step_away, tick};
pub use tabs::follow_other_tab;
pub use view::{panel, summary, view};
