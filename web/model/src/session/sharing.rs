//! A game as a challenge to a friend, or as the reply to one.

use lianlian_formats::challenge::Unsigned;

use super::solo_game::SoloGame;
use super::{attempt, deck_choice};
use crate::decks::cards::Card;
use crate::decks::id::DeckId;
use crate::games;
use crate::platform::context::Context;

/// Only a won game is one.
pub(super) fn challenge(game: &SoloGame, cx: &Context) -> Option<Unsigned> {
    can_be_challenge(game).then(|| unsigned(game, cx))
}

/// Any ending is one, but for giving up.
pub(super) fn reply(game: &SoloGame, cx: &Context) -> Option<Unsigned> {
    (game.rival().is_some() && game.phase(cx).is_over()).then(|| Unsigned {
        answers: Some((game.saved().rival_signature(), game.saved().rival.clone())),
        ..unsigned(game, cx)
    })
}

pub(super) fn can_be_challenge(game: &SoloGame) -> bool {
    game.info().is_solo
        && game.outcome().is_some_and(|outcome| outcome.won)
        && !game.slot().is_relaxed()
        && game.review().is_none()
        && !lacks_stand_in(game)
}

/// Pictures are not sent, and the built-in ones that stand in for them have no backs.
fn lacks_stand_in(game: &SoloGame) -> bool {
    games::definition(game.slot().game()).needs_backs()
        && game.playfield().cards().iter().any(Card::has_picture)
}

/// The player's own words are sent along, and pictures are not.
fn unsigned(game: &SoloGame, cx: &Context) -> Unsigned {
    let deck = match game.playfield().card_set() {
        Some(card_set) => card_set.to_send(),
        None => deck_choice::current_deck(game, cx).filter(DeckId::is_built_in),
    };
    Unsigned {
        theme: deck.unwrap_or(DeckId::Nature).to_string(),
        code: game.driver().game().share(game.time(cx)),
        is_practice: game.saved().practice || attempt::was_seen_in_challenge(game, cx),
        answers: None,
    }
}
