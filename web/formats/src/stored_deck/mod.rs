//! A deck as the browser's database holds it.

mod record;

use lianlian::deck::identity::{Identity, MAX_REVISION, Revisions, revise};
use lianlian::deck::{Card, Deck, MAX_NAME, Side, clipped};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub const VERSION: u32 = 3;
/// A stored deck's id is this, and then the id that travels in its links and files.
pub const OWN_PREFIX: &str = "own-";
const MAX_HISTORY: usize = 500;
/// Thumbnails that differ by no more than this in any channel look alike.
const SAME_WITHIN: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "record::DeckRecord")]
pub struct StoredDeck {
    pub id: String,
    /// When it was last saved, in Unix milliseconds; 0 if that is not known.
    pub at: u64,
    /// The `at` of the versions that it grew from, the oldest first.
    pub history: Vec<u64>,
    pub revisions: Revisions,
    /// The revisions that last came from someone else. A unit that has gone past its one was edited here.
    pub received: Revisions,
    /// Without an identity, which is `id` and `revisions`.
    pub deck: Deck<StoredSide>,
}

impl StoredDeck {
    pub fn new(id: String, at: u64, deck: Deck<StoredSide>) -> Self {
        Self::restored(id, at, Vec::new(), Revisions::new(), Deck { identity: None, ..deck })
    }

    /// A deck from a link or a file, which later ones may update.
    pub fn received(id: String, at: u64, mut deck: Deck<StoredSide>) -> Self {
        // One that has no revisions is earlier than any edit of it.
        let mut revisions = deck.identity.take().map(|identity| identity.revisions).unwrap_or_default();
        fill(&mut revisions, &deck, 1);
        Self { id, at, history: Vec::new(), received: revisions.clone(), revisions, deck }
    }

    /// As a backup or the database had it. Releases before 1.2 kept no revisions.
    pub fn restored(
        id: String,
        at: u64,
        history: Vec<u64>,
        received: Revisions,
        mut deck: Deck<StoredSide>,
    ) -> Self {
        let mut revisions = deck.identity.take().map(|identity| identity.revisions).unwrap_or_default();
        fill(&mut revisions, &deck, at.clamp(1, MAX_REVISION));
        Self { id, at, history, revisions, received, deck }
    }

    /// With its identity.
    pub fn into_shared(self) -> Deck<StoredSide> {
        let identity = self.id.strip_prefix(OWN_PREFIX).and_then(|id| Identity::checked(id, self.revisions));
        Deck { identity, ..self.deck }
    }

    /// Another deck, which no update to this one touches.
    pub fn into_copy(self, id: String, name: String, at: u64) -> Self {
        Self::new(id, at, Deck { name, ..self.deck })
    }

    /// Makes this the player's edit of `earlier`.
    pub fn edit_of(&mut self, earlier: &Self) {
        self.follow(earlier);
        self.received = earlier.received.clone();
        self.revisions = revise(&self.deck, &earlier.deck, earlier.revisions.clone(), self.at);
    }

    /// Makes this the version after `earlier`, even if the clock was set back.
    pub fn follow(&mut self, earlier: &Self) {
        let kept = earlier.history.len().saturating_sub(MAX_HISTORY - 1);
        self.history = [&earlier.history[kept..], &[earlier.at]].concat();
        self.at = self.at.max(earlier.at.saturating_add(1));
    }

    /// Whether this is that very version, or one that grew from it.
    pub fn includes(&self, other: &Self) -> bool {
        other.at != 0 && (self.at == other.at || self.history.contains(&other.at))
    }

    pub fn has_same_contents(&self, other: &Self) -> bool {
        let mine = &self.deck;
        let theirs = &other.deck;
        mine.name == theirs.name
            && mine.languages == theirs.languages
            && mine.cards.len() == theirs.cards.len()
            && mine.cards.iter().zip(&theirs.cards).all(|(a, b)| is_same_card(a.as_ref(), b.as_ref()))
    }
}

/// As in `Pets (2)`.
pub fn name_of_copy(name: &str, number: usize) -> String {
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let stem = numbered.filter(|(_, digits)| digits.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem);
    let suffix = format!(" ({number})");
    clipped(stem, MAX_NAME - suffix.len()) + &suffix
}

fn fill(revisions: &mut Revisions, deck: &Deck<StoredSide>, revision: u64) {
    for unit in deck.units() {
        revisions.entry(unit.into()).or_insert(revision);
    }
}

/// A picture is drawn afresh on its way through a file, so it need only look the same.
pub fn is_same_card(a: Card<&StoredSide>, b: Card<&StoredSide>) -> bool {
    (a.back.is_some(), &a.note, &a.unit, &a.sounds) == (b.back.is_some(), &b.note, &b.unit, &b.sounds)
        && a.sides().zip(b.sides()).all(|(a, b)| a.name == b.name && a.looks_like(b))
}

/// Without a tile, it shows its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSide {
    pub name: String,
    pub tile: Option<Encoded>,
    /// A larger copy, for cropping again.
    pub source: Option<Encoded>,
    pub crop: Option<Crop>,
    /// 16 × 16 RGBA, to notice duplicates.
    pub thumbnail: Option<Vec<u8>>,
}

impl StoredSide {
    pub fn from_words(words: impl Into<String>) -> Self {
        Self { name: words.into(), ..Self::default() }
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        match (&self.thumbnail, &other.thumbnail) {
            (Some(mine), Some(theirs)) => mine.iter().zip(theirs).all(|(a, b)| a.abs_diff(*b) <= SAME_WITHIN),
            (None, None) => self.name == other.name,
            _ => false,
        }
    }
}

impl AsRef<Self> for StoredSide {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Side for StoredSide {
    fn words(&self) -> Option<&str> {
        self.tile.is_none().then_some(&self.name)
    }
}

/// A picture file. It is bytes rather than a `Blob`, which some browsers cannot store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encoded {
    #[serde(rename = "type")]
    pub media_type: String,
    pub bytes: ByteBuf,
}

/// The square that a tile is cut from, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i32; 3]", into = "[i32; 3]")]
pub struct Crop {
    pub across: i32,
    pub down: i32,
    pub zoom: i32,
}

impl Default for Crop {
    fn default() -> Self {
        Self { across: 50, down: 50, zoom: 100 }
    }
}

impl From<[i32; 3]> for Crop {
    fn from([across, down, zoom]: [i32; 3]) -> Self {
        Self { across, down, zoom }
    }
}

impl From<Crop> for [i32; 3] {
    fn from(crop: Crop) -> Self {
        [crop.across, crop.down, crop.zoom]
    }
}
