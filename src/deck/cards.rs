//! A deck of text, and its limits.

use serde::{Deserialize, Serialize};

pub const MAX_CARDS: usize = 5000;
/// In characters, as is `MAX_NAME`.
pub const MAX_SIDE: usize = 200;
pub const MAX_NAME: usize = 40;

/// The language tags of the fronts and of the backs; empty where one is not known.
pub type Languages = [String; 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub front: String,
    pub back: Option<String>,
}

impl Card {
    /// `None` if both sides are blank. A side that stands alone is a front.
    pub fn new(front: &str, back: &str) -> Option<Self> {
        let mut sides = [front, back].map(tidy).into_iter().filter(|side| !side.is_empty());
        Some(Self { front: sides.next()?, back: sides.next() })
    }

    pub fn is_too_long(&self) -> bool {
        std::iter::once(&self.front).chain(&self.back).any(|side| side.chars().count() > MAX_SIDE)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    pub name: String,
    pub languages: Languages,
    pub cards: Vec<Card>,
}

/// On one line, with single spaces, and without what is unseen or would reorder the text around it.
pub fn tidy(text: &str) -> String {
    let is_unseen = |letter: char| {
        letter.is_control() && !letter.is_whitespace()
            || matches!(letter, '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unseen, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Tidy, and no longer than this many characters.
pub fn clipped(text: &str, most: usize) -> String {
    tidy(&tidy(text).chars().take(most).collect::<String>())
}
