//! Why a file, a deck or the worker failed, as the player is told. The cause itself goes to the log.

use lianlian::deck::link::LinkError;
use lianlian_formats::save::SaveError;
use lianlian_formats::sound::SoundError;
use lianlian_formats::theme::ThemeError;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Empty,
    NotPicture,
    Heic,
    TooLarge,
    TooMany,
    Duplicate,
    Newer,
    Damaged,
    /// A link that ends too soon.
    Cut,
    NotSound,
    Silent,
    SoundTooLong,
    TooManySounds,
    Storage,
    /// A part of the page could not be fetched, or stopped answering.
    NotLoaded,
}

impl From<ThemeError> for Fault {
    fn from(error: ThemeError) -> Self {
        match error {
            ThemeError::Damaged => Self::Damaged,
            ThemeError::Newer => Self::Newer,
            ThemeError::TooLarge => Self::TooLarge,
            ThemeError::TooMany => Self::TooMany,
        }
    }
}

impl From<SaveError> for Fault {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Damaged => Self::Damaged,
            SaveError::Newer => Self::Newer,
        }
    }
}

impl From<SoundError> for Fault {
    fn from(error: SoundError) -> Self {
        match error {
            SoundError::Silent => Self::Silent,
            SoundError::TooLong => Self::SoundTooLong,
        }
    }
}

impl From<LinkError> for Fault {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Cut => Self::Cut,
            LinkError::Damaged => Self::Damaged,
            LinkError::Newer => Self::Newer,
            LinkError::TooLarge => Self::TooLarge,
        }
    }
}
