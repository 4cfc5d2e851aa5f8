//! Which card of a deck each entry of its log belongs to. A card is known by its words, and through a typo mended.

use std::collections::{HashMap, VecDeque};

use lianlian_formats::answers::{CardLog, Wording};

use crate::decks::cards::Card;

/// Of the entries that share a side with a card, only so many are compared with it.
const MOST_COMPARED: usize = 32;

/// `None` for a card with no back, which is never asked.
pub(crate) fn of_card(card: &Card) -> Option<Wording> {
    Some(Wording(card.front.name(), card.back.as_ref()?.name()))
}

/// For each entry, the wording among `current` that it is or has become. `None` if its card has gone.
pub(crate) fn trace<'a>(entries: &'a [CardLog], current: &'a [Wording]) -> Vec<Option<&'a Wording>> {
    let by_words: HashMap<&Wording, &Wording> = current.iter().map(|wording| (wording, wording)).collect();
    let mut owners: Vec<_> = entries.iter().map(|entry| by_words.get(&entry.card).copied()).collect();
    let mut lost_by_side = HashMap::<&str, Vec<usize>>::new();
    for (place, entry) in entries.iter().enumerate().filter(|&(place, _)| owners[place].is_none()) {
        for side in [&entry.card.0, &entry.card.1] {
            lost_by_side.entry(side).or_default().push(place);
        }
    }
    // An earlier wording may itself have been mended from another.
    let mut known: VecDeque<_> = current.iter().map(|wording| (wording, wording)).collect();
    while let Some((wording, owner)) = known.pop_front() {
        let sharing = [&wording.0, &wording.1].map(|side| lost_by_side.get(side.as_str()));
        for &place in sharing.into_iter().flatten().flat_map(|places| places.iter().take(MOST_COMPARED)) {
            if owners[place].is_none() && is_mended(&entries[place].card, wording) {
                owners[place] = Some(owner);
                known.push_back((&entries[place].card, owner));
            }
        }
    }
    owners
}

/// One side is as it was and the other nearly so, or the two have changed places.
fn is_mended(Wording(old_front, old_back): &Wording, Wording(front, back): &Wording) -> bool {
    old_front == front && is_alike(old_back, back)
        || old_back == back && is_alike(old_front, front)
        || old_front == back && old_back == front
}

/// Half of it may differ, or one character, or words may have been added.
fn is_alike(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(str::to_lowercase);
    let longest = a.chars().count().max(b.chars().count());
    a.contains(&b) || b.contains(&a) || strsim::osa_distance(&a, &b) <= (longest / 2).max(1)
}
