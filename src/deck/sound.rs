//! Recordings of a card's sides.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A WAV file. Copies of a card share it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "ByteBuf", into = "ByteBuf")]
pub struct Sound(Arc<[u8]>);

impl Sound {
    pub const MEDIA_TYPE: &str = "audio/wav";

    pub fn new(wav: Vec<u8>) -> Self {
        Self(wav.into())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

impl From<ByteBuf> for Sound {
    fn from(wav: ByteBuf) -> Self {
        Self::new(wav.into_vec())
    }
}

impl From<Sound> for ByteBuf {
    fn from(sound: Sound) -> Self {
        Self::from(sound.bytes())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sounds {
    pub front: Option<Sound>,
    pub back: Option<Sound>,
}

impl Sounds {
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Sound> {
        self.front.iter().chain(&self.back)
    }

    pub fn of_side(&self, is_back: bool) -> Option<&Sound> {
        if is_back { self.back.as_ref() } else { self.front.as_ref() }
    }
}
