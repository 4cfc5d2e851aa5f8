//! Working through a deck a board at a time. A card is done once it has been matched without a mix-up.

use std::collections::BTreeSet;

use lianlian::deck::CardIndex;
use lianlian_formats::round::Round;

use super::cards::{self, Deck};
use crate::common::rng::Rng;

pub(crate) fn first(deck: &Deck, needs_backs: bool) -> Round {
    Round { number: 1, stamp: cards::stamp(deck), needs_backs, ..Round::default() }
}

/// The cards of the deck that its rounds cover.
pub(crate) fn playable(round: &Round, deck: &Deck) -> Vec<CardIndex> {
    if round.needs_backs { cards::with_backs(deck) } else { deck.indices().collect() }
}

/// The round after one that was won, as yet without cards. With none remaining, the deck is through.
pub(crate) fn after(round: &Round) -> Round {
    let union = |a: &[CardIndex], b: &[CardIndex]| a.iter().chain(b).copied().collect::<BTreeSet<_>>();
    let mut known = union(&round.known, round.asked());
    known.retain(|card| !round.missed.contains(card));
    let is_practised = round.only.iter().all(|card| known.contains(card));
    Round {
        number: round.number.saturating_add(1),
        stamp: round.stamp,
        needs_backs: round.needs_backs,
        known: known.into_iter().collect(),
        missed_before: union(&round.missed_before, &round.missed).into_iter().collect(),
        only: if is_practised { Vec::new() } else { round.only.clone() },
        ..Round::default()
    }
}

/// A round of these cards alone. The rest of the deck waits as it is.
pub(crate) fn practice(mut round: Round, cards: Vec<CardIndex>) -> Round {
    round.known.retain(|card| !cards.contains(card));
    round.missed_before.retain(|card| !cards.contains(card));
    Round { only: cards, ..round }
}

/// The cards that have yet to be matched without a mix-up.
pub(crate) fn remaining(round: &Round, deck: &Deck) -> Vec<CardIndex> {
    let known: BTreeSet<&CardIndex> = round.known.iter().collect();
    scope(round, deck).into_iter().filter(|card| !known.contains(card)).collect()
}

fn scope(round: &Round, deck: &Deck) -> Vec<CardIndex> {
    if round.only.is_empty() { playable(round, deck) } else { round.only.clone() }
}

/// The cards in the order of asking: mixed-up cards in turn with new ones, then others to fill a board. Within
/// each kind, those of the lowest `rank` come first.
pub(crate) fn queue<Rank: Ord>(
    round: &Round,
    deck: &Deck,
    rank: impl Fn(CardIndex) -> Rank,
    rng: &mut Rng,
) -> Vec<CardIndex> {
    let mut remaining = remaining(round, deck);
    let mut rest = scope(round, deck);
    rng.shuffle(&mut remaining);
    rng.shuffle(&mut rest);
    remaining.sort_by_key(|&card| rank(card));
    rest.sort_by_key(|&card| rank(card));
    let (again, new): (Vec<_>, Vec<_>) =
        remaining.into_iter().partition(|card| round.missed_before.contains(card));
    let in_turn = (0..again.len().max(new.len())).flat_map(|place| [again.get(place), new.get(place)]);
    in_turn.flatten().copied().chain(rest).collect()
}

/// What the end of a round lists: its own mix-ups or, once the deck is through, all of them.
pub(crate) fn confused(round: &Round, deck: &Deck) -> Vec<CardIndex> {
    if has_more(round, deck) { round.missed.clone() } else { after(round).missed_before }
}

/// Whether anything but this round's mix-ups remains.
pub(crate) fn has_more(round: &Round, deck: &Deck) -> bool {
    let next = Round { only: Vec::new(), ..after(round) };
    remaining(&next, deck).iter().any(|card| !round.missed.contains(card))
}
