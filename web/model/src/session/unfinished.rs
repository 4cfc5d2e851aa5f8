//! The list of games that can be resumed.

use std::cmp::Reverse;

use lianlian::Millis;
use lianlian_formats::ranking::Ranking;

use super::attempt::{self, Stake};
use super::solo_game::SoloGame;
use super::{ending, rounds};
use crate::decks::library::DeckTitle;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;

/// A line about a game that can be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub id: String,
    pub slot: Slot,
    pub ranking: Ranking,
    /// The deck that it is a round of.
    pub deck: Option<DeckTitle>,
    pub done: usize,
    pub pairs: usize,
    pub played_at: Millis,
    pub stake: Option<Stake>,
}

/// The latest first.
pub(crate) fn list_unfinished(cx: &Context) -> Vec<Unfinished> {
    let games = cx.store.games().filter_map(|saved| SoloGame::resumed(saved.clone(), cx));
    let line = |game: SoloGame| Unfinished {
        id: game.saved().id.clone(),
        slot: game.slot(),
        ranking: game.ranking(),
        deck: rounds::deck_id(&game).map(|id| cx.library.named(id)),
        done: game.driver().pair_times().len(),
        pairs: game.info().pairs,
        played_at: game.saved().at,
        stake: attempt::stake(&game, cx),
    };
    let mut lines: Vec<Unfinished> = games.filter(|game| game.is_under_way(cx)).map(line).collect();
    lines.sort_unstable_by_key(|line| Reverse(line.played_at));
    lines
}

pub(crate) fn discard_unfinished(id: &str, cx: &mut Context) {
    if let Some(game) = SoloGame::load(id, cx) {
        ending::discard(&game, cx);
    }
}
