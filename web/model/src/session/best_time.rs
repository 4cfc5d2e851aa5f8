//! Which rounds of a deck compete for one best time.

use super::solo_game::SoloGame;
use crate::common::digest::digest;
use crate::games;
use crate::platform::context::Context;

/// The name that they share: the deck's identity, its units in play, and how many cards a round asks for. `None` for
/// practice, and in a game whose rounds differ.
pub(super) fn name(game: &SoloGame, cx: &Context) -> Option<String> {
    game.saved().round.as_ref().filter(|round| round.only.is_empty())?;
    let card_set = game.playfield().card_set()?;
    let size = games::definition(game.slot().game()).timed_round(&card_set.deck)?;
    let identity = cx.logs.name_for(&card_set.id, &card_set.deck)?;
    Some(format!("{identity}/{:x}/{size}", digest(&card_set.deck.units().join("\n"))))
}
