//! What follows when the player shows whether they know a card.

use super::rounds;
use super::solo_game::SoloGame;
use crate::platform::context::Context;

/// Faces count from 1.
#[inline(never)]
pub(super) fn record(game: &mut SoloGame, face: u8, is_right: bool, cx: &mut Context) {
    if !is_right {
        rounds::record_miss(game, face);
        if let Some(review) = game.review_mut() {
            review.record_miss(face);
        }
    }
    // Elsewhere it may be someone else's answer, and a challenge's cards are of no deck.
    if game.info().is_solo && game.rival().is_none() {
        game.playfield().log_answer(face, is_right, cx);
    }
}
