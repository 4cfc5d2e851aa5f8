//! What a search finds.

use crate::link::Move;

/// The solver's answer. It is never wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves clear the board. Each is given on the board as it then stands.
    Solvable(Vec<Move>),
    /// No order of moves clears the board.
    Impossible,
    /// The budget ran out first.
    Unknown,
}
