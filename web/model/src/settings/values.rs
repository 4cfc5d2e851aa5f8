//! The text that each kind of preference is stored as.

use lianlian::link::battle::Computers;
use lianlian::link::drawing::Drawing;
use lianlian::link::{Difficulty, Preset, Shift};
use lianlian::memory::{Content, Preview, Rule, Strength};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;

use super::looks::{Backdrop, TileSet};
use crate::decks::card_set::Listen;
use crate::decks::id::DeckId;
use crate::records::chapter::Chapter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockChoice {
    Up,
    Down,
    None,
}

/// How much of a board is frozen, or veiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    None,
    Few,
    Many,
}

impl Amount {
    pub(crate) fn of(self, tiles: usize) -> usize {
        match self {
            Self::None => 0,
            Self::Few => tiles / 8,
            Self::Many => tiles / 4,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChoice {
    Preset(Preset),
    /// Shisen-Sho with flowers and seasons.
    Chinese,
    Custom,
    Pasted,
}

pub(super) trait Value: Sized {
    fn parse(text: &str) -> Option<Self>;
    fn text(&self) -> String;
}

macro_rules! as_it_prints {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn parse(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn text(&self) -> String {
                self.to_string()
            }
        }
    )+};
}

macro_rules! as_words {
    ($type:ty: $($value:expr => $word:literal),+) => {
        impl Value for $type {
            fn parse(text: &str) -> Option<Self> {
                [$(($value, $word)),+].into_iter().find(|choice| choice.1 == text).map(|choice| choice.0)
            }

            fn text(&self) -> String {
                [$(($value, $word)),+].into_iter().filter(|choice| choice.0 == *self).map(|choice| choice.1).collect()
            }
        }
    };
}

as_it_prints!(String, u8, u64, Difficulty, Shift, Strength, Drawing);
as_words!(bool: true => "on", false => "off");
as_words!(Listen: Listen::Off => "off", Listen::Fronts => "fronts", Listen::Backs => "backs");
as_words!(Scheme: Self::Auto => "auto", Self::Light => "light", Self::Dark => "dark");
as_words!(ClockChoice: Self::Up => "up", Self::Down => "down", Self::None => "none");
as_words!(Amount: Self::None => "none", Self::Few => "few", Self::Many => "many");
as_words!(Backdrop: Self::Plain => "plain", Self::Bamboo => "bamboo", Self::Waves => "waves",
    Self::Lattice => "lattice", Self::Clouds => "clouds", Self::Stars => "stars");
as_words!(TileSet: Self::Ivory => "ivory", Self::Porcelain => "porcelain", Self::Jade => "jade",
    Self::Wood => "wood", Self::Rose => "rose", Self::Gold => "gold");
as_words!(Rule: Self::Rolling => "rolling", Self::TwoFlip => "two-flip");

impl<T: Value> Value for Option<T> {
    fn parse(text: &str) -> Option<Self> {
        Some(T::parse(text))
    }

    fn text(&self) -> String {
        self.as_ref().map(T::text).unwrap_or_default()
    }
}

impl Value for Vec<u32> {
    fn parse(text: &str) -> Option<Self> {
        text.split_whitespace().map(|number| number.parse().ok()).collect()
    }

    fn text(&self) -> String {
        self.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl Value for Vec<GameKind> {
    fn parse(text: &str) -> Option<Self> {
        Some(text.split_whitespace().filter_map(GameKind::parse).collect())
    }

    fn text(&self) -> String {
        self.iter().map(GameKind::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl Value for Chapter {
    fn parse(text: &str) -> Option<Self> {
        Self::all().find(|chapter| chapter.text() == text)
    }

    fn text(&self) -> String {
        self.0.to_string()
    }
}

impl Value for Computers {
    fn parse(text: &str) -> Option<Self> {
        let (count, strength) = text.split_once(' ')?;
        Self::new(count.parse().ok()?, strength.parse().ok()?).filter(|computers| computers.count > 0)
    }

    fn text(&self) -> String {
        format!("{} {}", self.count, self.strength)
    }
}

impl Value for DeckId {
    fn parse(text: &str) -> Option<Self> {
        Self::parse(text)
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

impl Value for Size {
    fn parse(text: &str) -> Option<Self> {
        Self::parse(text)
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

impl Value for BoardChoice {
    fn parse(text: &str) -> Option<Self> {
        let other =
            [Self::Chinese, Self::Custom, Self::Pasted].into_iter().find(|board| board.text() == text);
        other.or_else(|| text.parse().ok().map(Self::Preset))
    }

    fn text(&self) -> String {
        match self {
            Self::Preset(preset) => preset.name(),
            Self::Chinese => "chinese",
            Self::Custom => "custom",
            Self::Pasted => "pasted",
        }
        .into()
    }
}

impl Value for Preview {
    fn parse(text: &str) -> Option<Self> {
        match text {
            "none" => Some(Self::None),
            "ready" => Some(Self::UntilDismissed),
            seconds => Some(Self::Timed(u64::from(seconds.parse::<u8>().ok()?) * 1000)),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::None => "none".into(),
            Self::Timed(length) => (length / 1000).to_string(),
            _ => "ready".into(),
        }
    }
}

impl Value for Content {
    fn parse(text: &str) -> Option<Self> {
        match text {
            "numbers" => Some(Self::Numbers),
            "pictures" => Some(Self::Pictures),
            level => level.parse().ok().map(Self::Arithmetic),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Numbers => "numbers".into(),
            Self::Arithmetic(level) => level.to_string(),
            _ => "pictures".into(),
        }
    }
}
