//! The languages, and which of them a tag asks for.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::{CharacterDirection, LanguageIdentifier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its file's name, and HTML's `lang`.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    pub fn runs_right_to_left(self) -> bool {
        let direction = self.tag.parse().map(|id: LanguageIdentifier| id.character_direction());
        direction == Ok(CharacterDirection::RTL)
    }

    /// The nearest to a tag that has its script and region filled in, such as `zh-Hant-HK`.
    pub fn nearest(full_tag: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = full_tag.parse().ok()?;
        let available: Vec<LanguageIdentifier> =
            Self::ALL.iter().filter_map(|language| language.tag.parse().ok()).collect();
        let found =
            *negotiate_languages(&[wanted], &available, None, NegotiationStrategy::Matching).first()?;
        Self::ALL.iter().copied().find(|language| *found == language.tag)
    }
}
