//! A theme as the browser's database holds it.

use lianlian::deck::{Languages, MAX_NAME};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub const NEWEST: u32 = 2;
const MAX_HISTORY: usize = 500;
/// Thumbnails that differ by no more than this in any channel look alike.
const SAME_WITHIN: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredDeck {
    pub id: String,
    pub version: u32,
    /// When it was last saved, in Unix milliseconds; 0 if that is not known.
    #[serde(default)]
    pub at: u64,
    /// The `at` of the versions that it grew from, the oldest first.
    #[serde(default)]
    pub history: Vec<u64>,
    pub name: String,
    #[serde(default)]
    pub languages: Languages,
    pub faces: Vec<StoredCard>,
}

impl StoredDeck {
    pub fn new(id: String, at: u64, name: String, languages: Languages, faces: Vec<StoredCard>) -> Self {
        let version = version_for(&languages, faces.iter().map(|face| (&*face.name, face.back.is_some())));
        Self { id, version, at, history: Vec::new(), name, languages, faces }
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
        (&self.name, &self.languages, self.faces.len()) == (&other.name, &other.languages, other.faces.len())
            && self.faces.iter().zip(&other.faces).all(|(mine, theirs)| mine.is_same_card(theirs))
    }
}

/// Version 1 where release 1.0.0 reads all of it, here and in a theme file. Each card is its front's name, and whether
/// it has a back.
pub(crate) fn version_for<'a>(
    languages: &Languages,
    mut cards: impl ExactSizeIterator<Item = (&'a str, bool)>,
) -> u32 {
    let is_plain = cards.len() <= 255
        && languages.iter().all(String::is_empty)
        && cards.all(|(name, has_back)| !has_back && name.chars().count() <= MAX_NAME);
    if is_plain { 1 } else { NEWEST }
}

/// A card's front. Without a tile, it is its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredCard {
    pub name: String,
    pub tile: Option<Encoded>,
    /// A larger copy, for cropping again.
    pub source: Option<Encoded>,
    pub crop: Option<Crop>,
    /// 16 × 16 RGBA, to notice duplicates.
    pub thumbnail: Option<Vec<u8>>,
    /// The other side, which has no back of its own.
    #[serde(default)]
    pub back: Option<Box<StoredCard>>,
}

impl StoredCard {
    pub fn word(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn sides(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.back.as_deref())
    }

    /// In both sides' names and looks.
    pub fn is_same_card(&self, other: &Self) -> bool {
        self.back.is_some() == other.back.is_some()
            && self.sides().zip(other.sides()).all(|(a, b)| a.name == b.name && a.looks_like(b))
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        match (&self.thumbnail, &other.thumbnail) {
            (Some(mine), Some(theirs)) => mine.iter().zip(theirs).all(|(a, b)| a.abs_diff(*b) <= SAME_WITHIN),
            (None, None) => self.name == other.name,
            _ => false,
        }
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
