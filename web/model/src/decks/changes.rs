//! How two versions of a deck differ, as a player is shown it.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use lianlian::deck::{Card, Sounds};
use lianlian_formats::stored_deck::{StoredSide, is_same_card};

type Stored = Card<StoredSide>;

/// A picture stands here as its name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Before and after.
    pub changed: Vec<(Card, Card)>,
    pub added: Vec<Card>,
    pub removed: Vec<Card>,
}

impl Changes {
    /// A card that keeps either of its sides counts as changed, as when a typo is mended.
    pub(crate) fn between<'a>(mut old: Vec<&'a Stored>, mut new: Vec<&'a Stored>) -> Self {
        let text = |card: &Stored| Some(Card { sounds: Sounds::default(), ..named(card) });
        let mut pairs = pair_off(&mut old, &mut new, text);
        pairs.retain(|(old, new)| !is_same_card(old.as_ref(), new.as_ref()));
        pairs.extend(pair_off(&mut old, &mut new, |card| Some(&card.front.name)));
        pairs.extend(pair_off(&mut old, &mut new, |card| card.back.as_ref().map(|back| &back.name)));
        Self {
            changed: pairs.into_iter().map(|(old, new)| (named(old), named(new))).collect(),
            added: new.into_iter().map(named).collect(),
            removed: old.into_iter().map(named).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.changed.len() + self.added.len() + self.removed.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

fn named(card: &Stored) -> Card {
    card.as_ref().map(|side| side.name.clone())
}

/// Takes out the cards that share a key, in pairs.
fn pair_off<'a, Key: Eq + Hash>(
    old: &mut Vec<&'a Stored>,
    new: &mut Vec<&'a Stored>,
    key: impl Fn(&'a Stored) -> Option<Key>,
) -> Vec<(&'a Stored, &'a Stored)> {
    let mut places = HashMap::<Key, VecDeque<usize>>::new();
    for (place, key) in old.iter().enumerate().filter_map(|(place, card)| Some((place, key(card)?))) {
        places.entry(key).or_default().push_back(place);
    }
    let mut unpaired: Vec<Option<&Stored>> = old.iter().copied().map(Some).collect();
    let mut pairs = Vec::new();
    new.retain(|&card| {
        let partner = key(card).and_then(|key| unpaired[places.get_mut(&key)?.pop_front()?].take());
        pairs.extend(partner.map(|partner| (partner, card)));
        partner.is_none()
    });
    *old = unpaired.into_iter().flatten().collect();
    pairs
}
