//! Where a player stands in a deck that is played in rounds.

use lianlian::deck::CardIndex;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Round {
    /// From 1.
    pub number: u32,
    /// Tells whether the deck has been changed since, which would move its cards.
    pub stamp: u32,
    /// Those on the board, by face from 1.
    pub cards: Vec<CardIndex>,
    /// Those that were matched without a mix-up in an earlier round.
    pub known: Vec<CardIndex>,
    /// Those that were mixed up in this round, and in earlier ones.
    pub missed: Vec<CardIndex>,
    pub missed_before: Vec<CardIndex>,
    /// Those that are being practised; empty for the whole deck.
    pub only: Vec<CardIndex>,
}
