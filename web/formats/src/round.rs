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
    /// How many of the last of them are not asked for, and only lend a wrong answer.
    #[serde(skip_serializing_if = "is_zero")]
    pub spares: usize,
    /// Whether the cards that have no back are left out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub needs_backs: bool,
    /// Those that were matched without a mix-up in an earlier round.
    pub known: Vec<CardIndex>,
    /// Those that were mixed up in this round, and in earlier ones.
    pub missed: Vec<CardIndex>,
    pub missed_before: Vec<CardIndex>,
    /// Those that are being practised; empty for the whole deck.
    pub only: Vec<CardIndex>,
}

impl Round {
    pub fn asked(&self) -> &[CardIndex] {
        &self.cards[..self.cards.len().saturating_sub(self.spares)]
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
