//! The Journey's chapters. The page has their names, and the style sheet their tables and card backs.

use lianlian::link::{Level, Shift};

use crate::decks::id::DeckId;

const LENGTH: u32 = 8;

/// From 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter(pub u32);

impl Chapter {
    pub fn of(level: Level) -> Self {
        Self((level.number() - 1) / LENGTH)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Level::all().step_by(LENGTH as usize).map(Self::of)
    }

    pub fn levels(self) -> impl Iterator<Item = Level> {
        Level::all().filter(move |&level| Self::of(level) == self)
    }

    /// Each has faces enough for its chapter's largest level.
    pub fn deck(self) -> DeckId {
        match self.0 {
            0 | 5 => DeckId::Stickers,
            1 | 4 => DeckId::Nature,
            2 | 6 => DeckId::Numbers,
            _ => DeckId::Mahjong,
        }
    }

    /// The chapter that winning this level finishes.
    pub fn ended_by(level: Level) -> Option<Self> {
        level.number().is_multiple_of(LENGTH).then(|| Self::of(level))
    }

    pub fn is_last(self) -> bool {
        Self::all().last() == Some(self)
    }

    pub fn reward(self) -> Reward {
        if matches!(self.0, 0 | 5 | 7) { Reward::CardBack } else { Reward::Table }
    }
}

/// What of a chapter's look may be used anywhere, once it is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Table,
    CardBack,
}

/// Whether no earlier level slides as this one does.
pub fn brings_shift(level: Level) -> bool {
    level.shift() != Shift::None && Level::all().find(|first| first.shift() == level.shift()) == Some(level)
}
