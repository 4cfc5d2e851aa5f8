//! A theme as the browser's database holds it.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub const VERSION: u32 = 1;
/// Thumbnails that differ by no more than this in any channel look alike.
const SAME_WITHIN: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceTheme {
    pub id: String,
    pub version: u32,
    /// When it was last saved, in Unix milliseconds; 0 if that is not known.
    #[serde(default)]
    pub at: u64,
    pub name: String,
    pub faces: Vec<StoredFace>,
}

/// Without a tile, a face is its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredFace {
    pub name: String,
    pub tile: Option<Encoded>,
    /// A larger copy, for cropping again.
    pub source: Option<Encoded>,
    pub crop: Option<Crop>,
    /// 16 × 16 RGBA, to notice duplicates.
    pub thumbnail: Option<Vec<u8>>,
}

impl StoredFace {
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
