//! Merging a backup: what becomes of each theme, and the account that is given of it all.

use lianlian_formats::device_theme::DeviceTheme;

use crate::digest::digest;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub added: usize,
    pub updated: usize,
    /// What was here already, as new or newer.
    pub left: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub results: Counts,
    pub games: Counts,
    pub themes: Counts,
    pub settings: Counts,
    /// Whether some of it lasts only as long as the page.
    pub is_unsaved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    Leave,
    Update,
    /// The two differ, and neither says when it was saved.
    KeepBoth,
}

pub fn merge(mine: &DeviceTheme, theirs: &DeviceTheme) -> Merge {
    let is_same = mine.name == theirs.name
        && mine.faces.len() == theirs.faces.len()
        && mine.faces.iter().zip(&theirs.faces).all(|(a, b)| a.is_same_card(b));
    match (mine.at, theirs.at) {
        (0, 0) if !is_same => Merge::KeepBoth,
        (mine, theirs) if theirs > mine => Merge::Update,
        _ => Merge::Leave,
    }
}

/// The id for a theme that is kept beside its namesake. The same file gets the same id again.
pub fn id_of_copy(id: &str, file: &str) -> String {
    format!("{id}-{:x}", digest(file))
}

#[test]
fn the_later_theme_wins_and_without_dates_nothing_is_lost() {
    let theme = |name: &str, at| DeviceTheme {
        id: "own-1".into(),
        version: 1,
        at,
        name: name.into(),
        languages: Default::default(),
        faces: Vec::new(),
    };
    let merged = |mine, theirs| merge(&theme("a", mine), &theme("b", theirs));
    assert_eq!([merged(1, 2), merged(0, 2), merged(0, 0)], [Merge::Update, Merge::Update, Merge::KeepBoth]);
    assert_eq!(
        [merged(2, 1), merged(2, 2), merged(2, 0), merge(&theme("a", 0), &theme("a", 0))],
        [Merge::Leave; 4]
    );
}
