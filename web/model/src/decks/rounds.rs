//! Working through a deck a board at a time. A card is known once it has been matched without a mix-up.

use std::collections::BTreeSet;

use lianlian::deck::CardIndex;
use lianlian_formats::round::Round;

use super::cards::{self, Deck};
use crate::common::rng::Rng;

pub(crate) fn first(deck: &Deck) -> Round {
    Round { number: 1, stamp: cards::stamp(deck), ..Round::default() }
}

/// The round after one that was won, as yet without cards. With nothing due, the deck is through.
pub(crate) fn after(round: &Round) -> Round {
    let union = |a: &[CardIndex], b: &[CardIndex]| a.iter().chain(b).copied().collect::<BTreeSet<_>>();
    let mut known = union(&round.known, &round.cards);
    known.retain(|card| !round.missed.contains(card));
    let is_practised = round.only.iter().all(|card| known.contains(card));
    Round {
        number: round.number.saturating_add(1),
        stamp: round.stamp,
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

/// The cards that have yet to be learnt.
pub(crate) fn due(round: &Round, deck: &Deck) -> Vec<CardIndex> {
    let known: BTreeSet<&CardIndex> = round.known.iter().collect();
    let scope = if round.only.is_empty() { deck.indices().collect() } else { round.only.clone() };
    scope.into_iter().filter(|card| !known.contains(card)).collect()
}

/// The deck in the order of asking: mixed-up cards in turn with new ones, then others to fill a board.
pub(crate) fn queue(round: &Round, deck: &Deck, rng: &mut Rng) -> Vec<CardIndex> {
    let mut due = due(round, deck);
    let mut rest = deck.indices().collect::<Vec<_>>();
    rng.shuffle(&mut due);
    rng.shuffle(&mut rest);
    let (again, new): (Vec<_>, Vec<_>) = due.into_iter().partition(|card| round.missed_before.contains(card));
    let in_turn = (0..again.len().max(new.len())).flat_map(|place| [again.get(place), new.get(place)]);
    in_turn.flatten().copied().chain(rest).collect()
}

/// What the end of a round lists: its own mix-ups or, once the deck is through, all of them.
pub(crate) fn confused(round: &Round, deck: &Deck) -> Vec<CardIndex> {
    if has_more(round, deck) { round.missed.clone() } else { after(round).missed_before }
}

/// Whether anything but this round's mix-ups is still due.
pub(crate) fn has_more(round: &Round, deck: &Deck) -> bool {
    let next = Round { only: Vec::new(), ..after(round) };
    due(&next, deck).iter().any(|card| !round.missed.contains(card))
}
