//! Putting another game in place of the one on screen, without losing it unasked.

use lianlian_formats::save::{Replaced, SavedGame};

use super::solo_game::SoloGame;
use super::{attempt, ending};
use crate::games::{self, Dealt};
use crate::navigation::slot::Slot;
use crate::platform::context::Context;

/// Another deal of the same kind. A challenge keeps its board, and so does a pasted one.
pub(super) fn another_deal(game: &SoloGame, cx: &mut Context) -> Dealt {
    let dealt = match (game.recipe(), game.slot()) {
        _ if game.rival().is_some() || game.is_pasted() => None,
        (Some(recipe), _) => games::numbered(recipe.with_fresh_number(&mut cx.rng), cx.store.preferences()),
        // Saved before games had numbers.
        (None, slot @ (Slot::Classic(_) | Slot::Journey(_))) => games::deal(slot, cx),
        (None, _) => game.driver().deal_again(cx.store.preferences(), cx.rng.next_u64()).map(Dealt::from),
    };
    dealt.unwrap_or_else(|| same_deal(game))
}

pub(super) fn same_deal(game: &SoloGame) -> Dealt {
    Dealt { driver: game.driver().again(), recipe: game.recipe().cloned() }
}

pub(super) fn replace(game: &SoloGame, dealt: Dealt, cx: &mut Context) -> SoloGame {
    let saved = game.saved();
    // Until its first move a game stands in for the one before, however often it is dealt again.
    let earlier = replaced(game, cx).and(saved.replaces.clone());
    let replaces =
        if earlier.is_none() && game.is_under_way(cx) && attempt::stake_in_restart(game, cx).is_none() {
            Some(Replaced { id: saved.id.clone(), at: saved.at })
        } else {
            ending::discard(game, cx);
            earlier
        };
    SoloGame::dealt(game.slot(), dealt, SavedGame { replaces, ..saved.clone() }, cx)
}

/// With its first move a game takes the place of the one before for good, and that one is given up.
pub(super) fn discard_replaced(game: &mut SoloGame, cx: &mut Context) {
    if game.saved().replaces.is_some() && game.driver().has_moves() {
        if let Some(earlier) = replaced(game, cx).and_then(|saved| SoloGame::resumed(saved.clone(), cx)) {
            ending::discard(&earlier, cx);
        }
        game.clear_replaced();
    }
}

/// Gives the game that this one replaced, and throws this one away.
pub(super) fn take_back(game: &SoloGame, cx: &mut Context) -> Option<SoloGame> {
    let earlier = SoloGame::resumed(replaced(game, cx)?.clone(), cx)?;
    ending::discard(game, cx);
    Some(earlier)
}

/// The game that Take back would bring back, if it is still as it was left.
pub(super) fn replaced<'a>(game: &SoloGame, cx: &'a Context) -> Option<&'a SavedGame> {
    let replaced = game.saved().replaces.as_ref()?;
    cx.store.game(&replaced.id).filter(|saved| saved.at == replaced.at)
}
