//! What follows when the player shows whether they know a card.

use lianlian_formats::answers::{Answer, NewAnswer};

use super::rounds;
use super::solo_game::SoloGame;
use crate::learning::wordings;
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
    if let Some(answer) = new_answer(game, face, is_right, cx) {
        cx.store.put_answer(answer);
    }
}

/// `None` where it may be someone else's, and in a challenge, whose cards are of no deck.
fn new_answer(game: &SoloGame, face: u8, is_right: bool, cx: &mut Context) -> Option<NewAnswer> {
    let card_set = game.playfield().card_set().filter(|_| game.info().is_solo && game.rival().is_none())?;
    let (source, card) = card_set.source_of(usize::from(face) - 1)?;
    let at = cx.now.wall;
    let waiting = cx.store.answers.new_answers().count();
    Some(NewAnswer {
        id: format!("{at:015}-{waiting:05}-{}", cx.rng.id()),
        deck: cx.logs.name_for(&source.id, &source.deck)?,
        card: wordings::of_card(card)?,
        answer: Answer { day: cx.now.today, at, is_right },
    })
}
