//! Endless: one countdown over ever harder boards. A number gives the same run.
//!
//! ```
//! use lianlian::link::Status;
//! use lianlian::link::endless::Run;
//!
//! let mut run = Run::deal(7)?;
//! run.start(0);
//! while run.boards_cleared() == 0 {
//!     run.play(run.game().board().moves()[0], 10_000)?;
//! }
//! assert_eq!((run.status(10_000), run.time_left(10_000)), (Status::Playing, Some(86_000)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod record;
mod run;
mod stages;

pub use run::Run;
pub use stages::MOST_FACES;
