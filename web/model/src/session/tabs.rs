//! One game, open in two tabs.

use super::attempt;
use super::solo_game::SoloGame;
use crate::platform::context::Context;

/// What this tab shows, after another has changed the store.
pub(super) enum Follow {
    SameGame,
    /// `None` if the slot has no game to show.
    OtherGame(Option<Box<SoloGame>>),
}

/// If the change concerns this very game, this tab follows, unless the game `is_running` here too: then the two
/// become games of their own. Either way, what this tab shows is what a reload brings back.
pub(super) fn follow(game: &mut SoloGame, is_running: bool, cx: &mut Context) -> Follow {
    let theirs = cx.store.game(&game.saved().id).cloned();
    if game.has_ended() || !game.was_saved() || theirs.as_ref() == Some(game.saved()) {
        return Follow::SameGame;
    }
    let their_result = cx.store.results().of_game(&game.saved().id).cloned();
    match (theirs, their_result) {
        // A slow tab wrote what this one has already gone past.
        (Some(theirs), _) if is_running && theirs.at < game.saved().at => game.save(cx),
        (Some(theirs), _) if !is_running => {
            let mut theirs = SoloGame::resumed(theirs, cx).map(Box::new);
            if let Some(theirs) = &mut theirs {
                theirs.playfield_mut().set_card_set(game.playfield().card_set().cloned());
            }
            return Follow::OtherGame(theirs);
        }
        // The other tab dealt afresh and gave this game up. It goes on here, and still counts once.
        (None, Some(result)) if result.given_up && !attempt::is_restart_final(game) => {
            game.continue_from(result.id, cx);
            game.save(cx);
        }
        (None, Some(_)) if !is_running => {
            return Follow::OtherGame(SoloGame::open(game.slot(), cx).map(Box::new));
        }
        // The other tab dealt afresh, with nothing at stake.
        (None, None) => {
            game.mark_unsaved();
            if game.is_under_way(cx) {
                game.save(cx);
            }
        }
        _ => {
            game.set_id(cx.rng.id());
            game.save_as_latest(cx);
        }
    }
    Follow::SameGame
}
