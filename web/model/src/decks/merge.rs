//! What a link or a file would make of the deck that the player has kept. It goes unit by unit.

use std::collections::{BTreeSet, HashMap};

use lianlian::deck::identity::{MAX_UNITS, Revisions, by_unit, revision_of};
use lianlian::deck::{Card, Deck, MAX_CARDS, Sound};
use lianlian_formats::stored_deck::{StoredDeck, StoredSide};
use lianlian_formats::theme::{self, MAX_PICTURES};

use super::changes::Changes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// It cannot hold sounds.
    Link,
    File,
}

pub(crate) struct Comparison {
    pub standing: Standing,
    /// The kept deck, with every unit that is news.
    pub merged: StoredDeck,
}

pub(crate) enum Standing {
    Same,
    /// The player's copy differs, and is the later.
    Older,
    Newer {
        changes: Changes,
        /// Whether it would write over the player's own work.
        is_conflict: bool,
    },
}

pub(crate) fn compare(kept: &StoredDeck, mut incoming: Deck<StoredSide>, source: Source) -> Comparison {
    if source == Source::Link {
        copy_sounds(&kept.deck.cards, &mut incoming.cards);
    }
    let offered = incoming.identity.take().map(|identity| identity.revisions).unwrap_or_default();
    let (mine, theirs) = (by_unit(&kept.deck), by_unit(&incoming));
    let changes_in = |units: &BTreeSet<&str>| {
        let [old, new] = [&mine, &theirs]
            .map(|cards| units.iter().filter_map(|unit| cards.get(unit)).flatten().copied().collect());
        Changes::between(old, new)
    };
    let mut taken = offered.clone();
    taken.retain(|unit, &mut revision| is_news(kept, unit, revision, source));
    let changes = changes_in(&taken.keys().map(String::as_str).collect());
    let has_other_languages = !taken.is_empty() && incoming.languages != kept.deck.languages;
    let loses_work = |unit: &String| {
        is_edited(kept, unit) && (has_other_languages || !changes_in(&[&**unit].into()).is_empty())
    };
    let standing = if !changes.is_empty() || has_other_languages {
        Standing::Newer { changes, is_conflict: taken.keys().any(loses_work) }
    } else if changes_in(&offered.keys().map(String::as_str).chain(theirs.keys().copied()).collect())
        .is_empty()
    {
        Standing::Same
    } else {
        Standing::Older
    };
    Comparison { standing, merged: merge(kept, incoming, taken) }
}

/// Whether the deck is within the limits. Units that came one by one may add up to more.
pub(crate) fn fits(stored: &StoredDeck) -> bool {
    let cards = &stored.deck.cards;
    cards.len() <= MAX_CARDS
        && stored.revisions.len() <= MAX_UNITS
        && cards.iter().filter(|card| card.has_picture()).count() <= MAX_PICTURES
        && theme::has_room_for(cards.iter().map(|card| &card.sounds))
}

/// Gives each side the sound of an earlier one with the same words.
pub(crate) fn copy_sounds<S: AsRef<StoredSide>>(from: &[Card<S>], to: &mut [Card<S>]) {
    let name = |side: &S| side.as_ref().name.clone();
    // One character may have two readings.
    let front = |card: &Card<S>| (name(&card.front), card.note.clone());
    let fronts: HashMap<_, &Sound> =
        from.iter().filter_map(|card| Some((front(card), card.sounds.front.as_ref()?))).collect();
    let backs: HashMap<_, &Sound> = from
        .iter()
        .filter_map(|card| Some((name(card.back.as_ref()?), card.sounds.back.as_ref()?)))
        .collect();
    let unchanged: HashMap<_, _> = from.iter().map(|card| (texts(card), &card.sounds)).collect();
    for card in to {
        if let Some(&sounds) = unchanged.get(&texts(card)) {
            card.sounds = sounds.clone();
        } else {
            card.sounds.front = fronts.get(&front(card)).copied().cloned();
            card.sounds.back = card.back.as_ref().and_then(|back| backs.get(&name(back))).copied().cloned();
        }
    }
}

fn texts<S: AsRef<StoredSide>>(card: &Card<S>) -> (Vec<String>, String) {
    (card.sides().map(|side| side.as_ref().name.clone()).collect(), card.unit.clone())
}

fn is_edited(kept: &StoredDeck, unit: &str) -> bool {
    revision_of(&kept.revisions, unit) > revision_of(&kept.received, unit)
}

fn is_news(kept: &StoredDeck, unit: &str, revision: u64, source: Source) -> bool {
    let received = revision_of(&kept.received, unit);
    if is_edited(kept, unit) {
        // An edit's revision is the time at which it was saved, so the player's own earlier links are known.
        let is_own = revision == revision_of(&kept.revisions, unit) || kept.history.contains(&revision);
        revision > received && !is_own
    } else {
        // A file may bring the sounds that the same revision's link could not.
        revision > received || revision == received && source == Source::File
    }
}

/// Each unit keeps its place, and new ones come last. The name stays the player's own.
fn merge(kept: &StoredDeck, incoming: Deck<StoredSide>, taken: Revisions) -> StoredDeck {
    let mut waiting = by_unit(&incoming);
    let mut cards = Vec::new();
    for card in &kept.deck.cards {
        if taken.contains_key(&card.unit) {
            cards.extend(waiting.remove(&*card.unit).into_iter().flatten().cloned());
        } else {
            cards.push(card.clone());
        }
    }
    let is_new =
        |card: &&Card<StoredSide>| taken.contains_key(&card.unit) && waiting.contains_key(&*card.unit);
    cards.extend(incoming.cards.iter().filter(is_new).cloned());
    let mut merged = StoredDeck { deck: kept.deck.with_cards(cards), ..kept.clone() };
    merged.deck.languages = incoming.languages.clone();
    merged.revisions.extend(taken.clone());
    merged.received.extend(taken);
    merged
}
