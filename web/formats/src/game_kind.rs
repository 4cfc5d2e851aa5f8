//! The list of games. `docs/architecture.md` says how to add one.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameKind {
    Link,
    Memory,
    Match,
}

/// With the name that addresses, saves and results have for each.
const NAMES: &[(GameKind, &str)] =
    &[(GameKind::Link, "link"), (GameKind::Memory, "memory"), (GameKind::Match, "match")];

impl GameKind {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|&(kind, _)| kind)
    }

    pub fn parse(text: &str) -> Option<Self> {
        NAMES.iter().find(|&&(_, name)| name == text).map(|&(kind, _)| kind)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (_, name) = NAMES.iter().find(|(kind, _)| kind == self).ok_or(fmt::Error)?;
        f.write_str(name)
    }
}
