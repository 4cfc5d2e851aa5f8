//! Match's entry in the list of games.

use lianlian_formats::games::AnyGame;
use lianlian_formats::save::Extras;

use super::dealing;
use super::driver::MatchDriver;
use crate::decks::cards::Deck;
use crate::games::definition::GameDefinition;
use crate::games::driver::GameDriver;
use crate::games::round::{DealtRound, RoundRequest};

pub struct Match;

impl GameDefinition for Match {
    fn driver(&self, game: AnyGame, _extras: Extras) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(MatchDriver::new(game.downcast()?)))
    }

    fn deal_round(&self, request: &RoundRequest) -> Option<DealtRound> {
        dealing::deal_round(request)
    }

    fn needs_backs(&self) -> bool {
        true
    }

    fn timed_round(&self, deck: &Deck) -> Option<usize> {
        Some(dealing::round_size(deck))
    }
}
