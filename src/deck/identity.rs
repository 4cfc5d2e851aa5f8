//! What makes two links or files versions of one deck, and which is the later.
//!
//! Each unit has a revision of its own. So a link to one week updates that week alone, links may be opened in any
//! order, and a pupil's edit to one week does not stand in the way of another.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::cards::{Card, Deck, MAX_CARDS, MAX_NAME, clipped};

/// JavaScript stores no larger whole number than twice this, which leaves room to count on.
pub const MAX_REVISION: u64 = 1 << 52;
/// With those that were removed.
pub const MAX_UNITS: usize = 2 * MAX_CARDS;
const MAX_ID: usize = 80;

/// By the unit's name; a later one is larger. A unit that is listed and has no cards was removed.
pub type Revisions = BTreeMap<String, u64>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub id: String,
    pub revisions: Revisions,
}

impl Identity {
    /// For what a link or a file claims. `None` if it is past a limit, or the id could not stand in an address.
    pub fn checked(id: &str, revisions: Revisions) -> Option<Self> {
        let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_~".contains(&byte));
        let is_valid =
            |(unit, revision): (&String, &u64)| *revision <= MAX_REVISION && *unit == clipped(unit, MAX_NAME);
        (is_plain
            && (1..=MAX_ID).contains(&id.len())
            && revisions.len() <= MAX_UNITS
            && revisions.iter().all(is_valid))
        .then(|| Self { id: id.into(), revisions })
    }
}

/// 0 for a unit that is not listed.
pub fn revision_of(revisions: &Revisions, unit: &str) -> u64 {
    revisions.get(unit).copied().unwrap_or(0)
}

/// The revisions of `deck`, made by editing `earlier`. Each unit that has changed gets `now` or, if a clock was
/// wrong, the next number.
pub fn revise<S: PartialEq>(
    deck: &Deck<S>,
    earlier: &Deck<S>,
    mut revisions: Revisions,
    now: u64,
) -> Revisions {
    let (mine, theirs) = (by_unit(deck), by_unit(earlier));
    let units: BTreeSet<&str> = mine.keys().chain(theirs.keys()).copied().collect();
    for unit in units {
        if mine.get(unit) != theirs.get(unit) || deck.languages != earlier.languages {
            let next = revision_of(&revisions, unit) + 1;
            revisions.insert(unit.into(), now.max(next).min(MAX_REVISION));
        }
    }
    revisions
}

pub fn by_unit<S>(deck: &Deck<S>) -> BTreeMap<&str, Vec<&Card<S>>> {
    let mut units = BTreeMap::<&str, Vec<_>>::new();
    for card in &deck.cards {
        units.entry(&card.unit).or_default().push(card);
    }
    units
}
