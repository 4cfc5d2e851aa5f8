//! Whether a game is a fair first try, and what ending it early would cost.

use lianlian_formats::ranking::Ranking;

use super::solo_game::SoloGame;
use crate::common::digest::digest;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records;
use crate::settings::Preference;

/// How many deals are remembered as given away, and as seen. Results remember the finished ones for good.
const GIVEN_AWAY: usize = 200;
const SEEN: usize = 500;

/// What giving up costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The Daily's one attempt, and a streak of this many days.
    Streak(u32),
    /// It counts as a game played, and lost.
    Loss,
}

pub(super) fn stake(game: &SoloGame, cx: &Context) -> Option<Stake> {
    let results = cx.store.results();
    let is_practice = game.saved().practice;
    match game.slot() {
        _ if !game.is_under_way(cx) => None,
        Slot::Daily(kind, date)
            if !is_practice && !records::first_attempts(results, kind).contains_key(&date) =>
        {
            Some(Stake::Streak(records::streak(results, kind, date)))
        }
        slot if !game.driver().has_moves() || is_practice || slot.is_daily() => None,
        slot => (slot.is_against_computer() || is_ranked(game)).then_some(Stake::Loss),
    }
}

/// What dealing again costs at once. Any other game waits behind the new one, and can be taken back.
pub(super) fn stake_in_restart(game: &SoloGame, cx: &Context) -> Option<Stake> {
    stake(game, cx).filter(|_| is_restart_final(game))
}

pub(super) fn is_restart_final(game: &SoloGame) -> bool {
    game.slot().is_daily() || game.slot().is_against_computer()
}

/// Whether one person plays, for a time that compares with others.
pub(super) fn is_ranked(game: &SoloGame) -> bool {
    game.info().is_solo
        && !matches!(
            game.ranking(),
            Ranking::Relaxed(_) | Ranking::Deck(_) | Ranking::Review | Ranking::Pasted
        )
}

/// Whether the game would be practice, if it were started now.
pub(super) fn would_be_practice(game: &SoloGame, cx: &Context) -> bool {
    let results = cx.store.results();
    let was_played = match game.slot() {
        Slot::Daily(kind, date) => {
            date != cx.now.today || records::first_attempts(results, kind).contains_key(&date)
        }
        _ if game.recipe().is_some() => {
            let ranking = game.ranking().to_string();
            results.iter().any(|outcome| outcome.deal == game.saved().deal && outcome.ranking == ranking)
        }
        _ => false,
    };
    let seen = &cx.store.preferences().seen;
    is_ranked(game) && (was_played || seen.contains(&deal_hash(game)) || seen.contains(&attempt_hash(game)))
}

/// Whether this is the player's own Daily, whose board they have played in a challenge.
pub(super) fn was_seen_in_challenge(game: &SoloGame, cx: &Context) -> bool {
    game.slot().is_daily() && cx.store.preferences().seen.contains(&challenge_hash(game))
}

/// At Start, which is when faces are first shown.
pub(super) fn begin(game: &mut SoloGame, cx: &mut Context) {
    game.set_practice(would_be_practice(game, cx));
    if is_ranked(game)
        && let Some(seen) = with_latest(&cx.store.preferences().seen, attempt_hash(game), SEEN)
    {
        cx.store.note(&Preference::Seen(seen));
    }
}

/// Whether moves of this deal were shown to the player, in this game or an earlier one.
pub(super) fn was_given_away(game: &SoloGame, cx: &Context) -> bool {
    cx.store.preferences().given_away.contains(&game.info().fingerprint)
}

pub(super) fn mark_given_away(game: &SoloGame, cx: &mut Context) {
    if let Some(deals) = with_latest(&cx.store.preferences().given_away, game.info().fingerprint, GIVEN_AWAY)
    {
        cx.store.set(&Preference::GivenAway(deals));
    }
}

/// A challenge on a Daily's board is remembered apart, so that it does not spend the player's own try.
fn attempt_hash(game: &SoloGame) -> u32 {
    if game.rival().is_some() && matches!(game.info().ranking, Ranking::Daily(..)) {
        challenge_hash(game)
    } else {
        deal_hash(game)
    }
}

fn challenge_hash(game: &SoloGame) -> u32 {
    digest(&format!("challenge {}", game.info().arrangement))
}

/// The number is part of it, since a small board comes again by chance.
fn deal_hash(game: &SoloGame) -> u32 {
    match game.recipe() {
        Some(recipe) => digest(&format!("{} {}", recipe.number, game.info().arrangement)),
        None => game.info().fingerprint,
    }
}

/// `None` if it is known already.
fn with_latest(known: &[u32], latest: u32, most: usize) -> Option<Vec<u32>> {
    (!known.contains(&latest)).then(|| [&known[known.len().saturating_sub(most - 1)..], &[latest]].concat())
}
