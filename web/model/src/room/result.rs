//! A race in the player's own records. Only the room can say who won, and it may never be heard from again.

use lianlian::Millis;
use lianlian::room::protocol::RoundNews;
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;

use super::board::{RaceResult, Record, RoundBoard};
use super::choices::game_of;
use crate::platform::context::Context;

/// Brings the records up to date. `time` is from the round's start.
pub(super) fn update(board: &mut RoundBoard, news: Option<&RoundNews>, time: Millis, cx: &mut Context) {
    if let Some(result) = current(board.record(), news) {
        store(board, result, time, cx);
    }
}

/// A race that the player was removed from is lost, however it stood.
pub(super) fn forfeit(board: &mut RoundBoard, time: Millis, cx: &mut Context) {
    if board.record().result.is_some() && !board.record().is_over {
        store(board, RaceResult::Unfinished, time, cx);
    }
}

/// `None` if there is nothing new to record.
fn current(record: &Record, news: Option<&RoundNews>) -> Option<RaceResult> {
    let rules = record.deal.setup.rules;
    // A class game is no win or loss. Its answers are what a pupil keeps of it.
    let entrant = record.entrant.filter(|_| !rules.is_table() && !rules.is_class())?;
    let has_played = !record.steps.is_empty();
    let Some(news) = news else {
        let is_placed = matches!(record.result, Some(RaceResult::Placed { .. }));
        let result = record.time.map_or(RaceResult::Unfinished, RaceResult::Finished);
        return (has_played && !is_placed).then_some(result);
    };
    let told = news.entrants.get(entrant)?;
    // A round that was ended before anyone played is no game.
    let is_game = has_played || news.entrants.iter().any(|other| other.place == Some(1));
    match (told.place, told.time.or(record.time.filter(|_| !news.is_over))) {
        (Some(place), time) => {
            is_game.then(|| RaceResult::Placed { place, time, is_win: news.is_won_by(entrant) })
        }
        (None, Some(time)) => Some(RaceResult::Finished(time)),
        (None, None) => has_played.then_some(RaceResult::Unfinished),
    }
}

fn store(board: &mut RoundBoard, result: RaceResult, time: Millis, cx: &mut Context) {
    if board.record().result == Some(result) {
        return;
    }
    board.set_result(result);
    let Record { deal, entrant, .. } = board.record();
    let id = format!("room{:016x}n{}-end", deal.seed, entrant.unwrap_or(0));
    let lost = Outcome {
        ranking: Ranking::Room(game_of(deal.setup.rules)).to_string(),
        time: board.clock().limit().map_or(time, |limit| limit.min(time)),
        won: false,
        helped: false,
        given_up: false,
        ..Outcome::of(&board.driver().game(), id, cx.now.wall)
    };
    cx.store.put_result(match result {
        RaceResult::Unfinished => lost,
        RaceResult::Finished(time) => Outcome { time, undecided: true, ..lost },
        RaceResult::Placed { place, time, is_win } => {
            Outcome { time: time.unwrap_or(lost.time), place: place.try_into().ok(), won: is_win, ..lost }
        }
    });
}
