//! When the cards of a kept deck are due. It is worked out from the log, and stored so that Home need not read that.

use lianlian::deck::CardIndex;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DueList {
    /// As in its log.
    pub deck: String,
    /// Tells whether the deck has been changed since, which would move its cards.
    pub stamp: u32,
    /// When it was worked out, in days since 1970.
    pub day: u32,
    /// Whether the log had answers of a later day, which count once that has come.
    pub has_later_answers: bool,
    /// Each card that has been answered, with the day of its last answer and the day on which it is due.
    pub cards: Vec<(CardIndex, u32, u32)>,
}
