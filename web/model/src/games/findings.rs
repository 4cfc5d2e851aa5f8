//! What a solver in the worker found out about a game.

use serde::{Deserialize, Serialize};

/// Two cells, as row, column, row, column.
pub type CellPair = [u8; 4];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    /// The latest step from which the game can be won, and how.
    pub winnable: Option<(usize, Vec<CellPair>)>,
    /// The first step from which it cannot.
    pub lost_from: Option<usize>,
    /// The best guess, where the solver could not tell.
    pub promising: Option<CellPair>,
}
