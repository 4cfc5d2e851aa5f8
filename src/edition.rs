//! A deck as the files that a site, or a game in one file, is published with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::deck::Deck;

/// It holds a `Deck<Side<String>>`, with each picture's path.
pub const LISTING: &str = "edition/deck.json";

/// Without a picture, it shows its name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Side<P = Picture> {
    pub name: String,
    pub picture: Option<P>,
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
    pub fn from_words(name: String) -> Self {
        Self { name, picture: None }
    }
}

/// By their paths. Pictures are numbered, so that no file's name is published.
pub fn files(deck: Deck<Side>) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    let listing = deck.map(|Side { name, picture }| {
        let picture = picture.map(|Picture { format, bytes }| {
            let path = format!("edition/{}{}", files.len() + 1, format.ending());
            files.insert(path.clone(), bytes);
            path
        });
        Side { name, picture }
    });
    files.insert(LISTING.into(), serde_json::to_vec(&listing).expect("it holds only text"));
    files
}
