//! A deck as the browser's database holds it.

use std::borrow::Cow;

use lianlian::deck::{Card, Deck, Languages, Side};
use serde::{Deserialize, Serialize, Serializer};
use serde_bytes::ByteBuf;

pub const VERSION: u32 = 2;
const MAX_HISTORY: usize = 500;
/// Thumbnails that differ by no more than this in any channel look alike.
const SAME_WITHIN: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "DeckRecord")]
pub struct StoredDeck {
    pub id: String,
    /// When it was last saved, in Unix milliseconds; 0 if that is not known.
    pub at: u64,
    /// The `at` of the versions that it grew from, the oldest first.
    pub history: Vec<u64>,
    pub deck: Deck<StoredSide>,
}

impl StoredDeck {
    pub fn new(id: String, at: u64, deck: Deck<StoredSide>) -> Self {
        Self { id, at, history: Vec::new(), deck }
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

/// In both sides' names and looks.
pub fn is_same_card(a: Card<&StoredSide>, b: Card<&StoredSide>) -> bool {
    a.back.is_some() == b.back.is_some()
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

/// The record's layout, as `docs/formats.md` has it. It borrows, so that writing copies no picture.
#[derive(Serialize, Deserialize)]
struct DeckRecord<'a> {
    id: Cow<'a, str>,
    version: u32,
    #[serde(default)]
    at: u64,
    #[serde(default)]
    history: Cow<'a, [u64]>,
    name: Cow<'a, str>,
    #[serde(default)]
    languages: Cow<'a, Languages>,
    faces: Vec<SideRecord<'a>>,
}

/// A front has its card's back inside it.
#[derive(Serialize, Deserialize)]
struct SideRecord<'a> {
    name: Cow<'a, str>,
    tile: Option<Cow<'a, Encoded>>,
    source: Option<Cow<'a, Encoded>>,
    crop: Option<Crop>,
    thumbnail: Option<Cow<'a, [u8]>>,
    back: Option<Box<SideRecord<'a>>>,
}

impl<'a> From<&'a StoredSide> for SideRecord<'a> {
    fn from(side: &'a StoredSide) -> Self {
        Self {
            name: Cow::Borrowed(&side.name),
            tile: side.tile.as_ref().map(Cow::Borrowed),
            source: side.source.as_ref().map(Cow::Borrowed),
            crop: side.crop,
            thumbnail: side.thumbnail.as_deref().map(Cow::Borrowed),
            back: None,
        }
    }
}

impl From<SideRecord<'_>> for StoredSide {
    fn from(record: SideRecord) -> Self {
        Self {
            name: record.name.into_owned(),
            tile: record.tile.map(Cow::into_owned),
            source: record.source.map(Cow::into_owned),
            crop: record.crop,
            thumbnail: record.thumbnail.map(Cow::into_owned),
        }
    }
}

impl From<DeckRecord<'_>> for StoredDeck {
    fn from(record: DeckRecord) -> Self {
        let card = |mut front: SideRecord| {
            let back = front.back.take().map(|back| *back);
            Card { front, back }.map(StoredSide::from)
        };
        let deck = Deck {
            name: record.name.into_owned(),
            languages: record.languages.into_owned(),
            cards: record.faces.into_iter().map(card).collect(),
        };
        Self { id: record.id.into_owned(), at: record.at, history: record.history.into_owned(), deck }
    }
}

impl Serialize for StoredDeck {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cards = self.deck.cards.iter().map(|card| card.as_ref().map(SideRecord::from));
        let record = DeckRecord {
            id: Cow::Borrowed(&self.id),
            version: VERSION,
            at: self.at,
            history: Cow::Borrowed(&self.history),
            name: Cow::Borrowed(&self.deck.name),
            languages: Cow::Borrowed(&self.deck.languages),
            faces: cards.map(|card| SideRecord { back: card.back.map(Box::new), ..card.front }).collect(),
        };
        record.serialize(serializer)
    }
}
