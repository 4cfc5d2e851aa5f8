//! A deck as the files that a site, or a game in one file, is published with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::deck::{Deck, Sound};

/// It holds a `Deck<Side<String>>`, with the path of each picture and sound.
pub const LISTING: &str = "edition/deck.json";

/// Without a picture, it shows its name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Side<P = Picture> {
    pub name: String,
    pub picture: Option<P>,
    /// Only in the listing: elsewhere a card holds its sounds itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sound: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub format: Format,
    pub bytes: Vec<u8>,
}

/// What tiles are made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    WebP,
}

impl Format {
    const ALL: [Self; 3] = [Self::Jpeg, Self::Png, Self::WebP];

    pub fn of_media_type(media_type: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.media_type() == media_type)
    }

    pub fn of_path(path: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| path.ends_with(format.ending()))
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Jpeg => "image/jpeg",
            Self::Png => "image/png",
            Self::WebP => "image/webp",
        }
    }

    fn ending(self) -> &'static str {
        match self {
            Self::Jpeg => ".jpg",
            Self::Png => ".png",
            Self::WebP => ".webp",
        }
    }
}

impl<P> Side<P> {
    pub fn new(name: String, picture: Option<P>) -> Self {
        Self { name, picture, sound: None }
    }

    pub fn from_words(name: String) -> Self {
        Self::new(name, None)
    }
}

/// By their paths. They are numbered, so that no file's name is published.
pub fn files(deck: Deck<Side>) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    let mut add = |ending: &str, bytes: Vec<u8>| {
        let path = format!("edition/{}{ending}", files.len() + 1);
        files.insert(path.clone(), bytes);
        path
    };
    let mut listing = deck.map(|Side { name, picture, .. }| {
        Side::new(name, picture.map(|Picture { format, bytes }| add(format.ending(), bytes)))
    });
    // An edition is not updated, and its saves are kept under a checksum of these files.
    listing.identity = None;
    for card in &mut listing.cards {
        let sounds = std::mem::take(&mut card.sounds);
        for (side, sound) in card.sides_mut().zip([sounds.front, sounds.back]) {
            side.sound = sound.as_ref().map(Sound::bytes).map(|bytes| add(".wav", bytes.into()));
        }
    }
    files.insert(LISTING.into(), serde_json::to_vec(&listing).expect("it holds only text"));
    files
}
