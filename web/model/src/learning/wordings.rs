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
    let mut lost = HashMap::<Option<&str>, Vec<usize>>::new();
    for (place, entry) in entries.iter().enumerate().filter(|&(place, _)| owners[place].is_none()) {
        for key in keys(&entry.card) {
            lost.entry(key).or_default().push(place);
        }
    }
    // An earlier wording may itself have been mended from another.
    let mut known: VecDeque<_> = current.iter().map(|wording| (wording, wording)).collect();
    while let Some((wording, owner)) = known.pop_front() {
        let sharing = keys(wording).map(|key| lost.get(&key));
        for &place in sharing.into_iter().flatten().flat_map(|places| places.iter().take(MOST_COMPARED)) {
            if owners[place].is_none() && is_mended(&entries[place].card, wording) {
                owners[place] = Some(owner);
                known.push_back((&entries[place].card, owner));
            }
        }
    }
    owners
}

/// Two wordings of one card have one of these in common: a side, or being a picture with its own name as the back.
fn keys(Wording(front, back): &Wording) -> [Option<&str>; 2] {
    [Some(front), (front != back).then_some(back)]
}

/// One side is as it was and the other nearly so, or the two have changed places, or a picture's name was mended.
fn is_mended(Wording(old_front, old_back): &Wording, Wording(front, back): &Wording) -> bool {
    old_front == front && is_alike(old_back, back)
        || old_back == back && is_alike(old_front, front)
        || old_front == back && old_back == front
        || old_front == old_back && front == back && is_respelt(old_front, front)
}

/// Stricter than `is_alike`, since no other side tells that it is the same card.
fn is_respelt(a: &str, b: &str) -> bool {
    strsim::osa_distance(a, b) <= a.chars().count().max(b.chars().count()) / 4
}

/// Half of it may differ, or one character, or words may have been added.
fn is_alike(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(str::to_lowercase);
    let longest = a.chars().count().max(b.chars().count());
    a.contains(&b) || b.contains(&a) || strsim::osa_distance(&a, &b) <= (longest / 2).max(1)
}
