//! What a game is given to deal a round of a deck or a review, and what it gives back.

use lianlian::deck::CardIndex;

use super::driver::GameDriver;
use crate::decks::cards::Deck;
use crate::learning::due::DeckCard;
use crate::platform::screen::Screen;

pub(crate) struct RoundRequest<'a> {
    pub deck: &'a Deck,
    /// The cards that it may ask for, the most wanted first. One may come twice.
    pub queue: Vec<CardIndex>,
    /// How many cards are still to be done.
    pub remaining: usize,
    /// Then it asks for no card but those in the queue.
    pub is_practice: bool,
    pub screen: Screen,
    pub seed: u64,
}

pub(crate) struct DealtRound {
    pub driver: Box<dyn GameDriver>,
    /// By face from 1.
    pub cards: Vec<CardIndex>,
    /// How many of the last cards are not asked for, and only lend a wrong answer.
    pub spares: usize,
}

pub(crate) struct DealtReview {
    pub driver: Box<dyn GameDriver>,
    /// Each is of one deck. Taken together they go by face from 1, spare cards too.
    pub groups: Vec<Vec<DeckCard>>,
}

/// How many of these cards a round takes, so that none has more than `most` and all come out about even.
pub(crate) fn even_size(cards: usize, most: usize) -> usize {
    cards.div_ceil(cards.div_ceil(most).max(1))
}
