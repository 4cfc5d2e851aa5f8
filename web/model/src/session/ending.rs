//! The end of a game, which is counted once.

use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::{Outcome, PlayerScore};

use super::solo_game::SoloGame;
use super::{attempt, best_time, sharing};
use crate::games::controls::Seat;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records;

/// Stores a result in the game's place. One that is not over counts as given up.
pub(super) fn record(game: &SoloGame, cx: &mut Context) -> Outcome {
    let saved = game.saved();
    let time = game.time(cx);
    let played = game.driver().game();
    // The id follows from the game's, so even two tabs that end it at once store one result.
    let base = Outcome::of(&played, format!("{}-end", saved.id), time);
    let ranking = match game.slot() {
        Slot::Journey(level) if game.is_unopened_level(cx) => Ranking::Visit(level.number()),
        _ => game.ranking(),
    };
    let score = |seat: &Seat| PlayerScore {
        name: cx.store.preferences().name_of(seat.player),
        pairs: seat.pairs as u8,
    };
    let outcome = Outcome {
        at: records::ending_time(cx.store.results(), game.ranking(), cx.now.wall),
        ranking: ranking.to_string(),
        helped: base.helped
            || attempt::was_given_away(game, cx)
            || attempt::was_seen_in_challenge(game, cx)
            || game.rival().is_some_and(|rival| rival.entrant.had_stricter_rules(&played)),
        deal: saved.deal.clone(),
        deck: best_time::name(game, cx).unwrap_or_default(),
        practice: saved.practice,
        continues: saved.continues.clone(),
        players: game.driver().controls(time).meters.seats.iter().map(score).collect(),
        reply: sharing::reply(game, cx).map(|reply| reply.signed("")),
        ..base
    };
    // The game is removed first, so that the result fits where storage is nearly full.
    cx.store.remove_game(&saved.id);
    cx.store.put_result(outcome.clone());
    outcome
}

/// A lost game may be played on, as without its clock.
pub(super) fn reopen_if_played_on(game: &mut SoloGame, cx: &mut Context) {
    if let Some(loss) = game.outcome().filter(|_| !game.phase(cx).is_over()) {
        game.continue_from(loss.id.clone(), cx);
        cx.tab.set_ended(None);
    }
}

/// Throws an unfinished game away. One with something at stake counts as given up.
pub(super) fn discard(game: &SoloGame, cx: &mut Context) {
    if attempt::stake(game, cx).is_some() {
        record(game, cx);
    }
    cx.store.remove_game(&game.saved().id);
}

pub(super) fn discard_if_untouched(id: &str, cx: &mut Context) {
    if let Some(game) = SoloGame::load(id, cx).filter(|game| !game.is_under_way(cx)) {
        discard(&game, cx);
    }
}
