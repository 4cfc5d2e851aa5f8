//! The languages, and which of them a tag asks for.

use std::cmp::Reverse;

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

    /// The nearest to a tag that has its script and region filled in, such as `zh-Hant-HK`.
    pub fn nearest(full_tag: &str) -> Option<Self> {
        let wanted: Vec<&str> = full_tag.split('-').collect();
        let likeness = |language: &Self| {
            let shared = language.tag.split('-').filter(|part| wanted.contains(part)).count();
            (shared, Reverse(language.tag.len()))
        };
        let is_akin = |language: &Self| language.tag.split('-').next() == wanted.first().copied();
        Self::ALL.iter().copied().filter(is_akin).max_by_key(likeness)
    }
}
