//! The one place in the model that names every game.

use lianlian_formats::game_kind::GameKind;

use super::definition::GameDefinition;
use super::{link, matching, memory};

/// The game that can ask for any cards, even a single one.
pub(crate) const QUIZ: GameKind = GameKind::Match;

pub(crate) fn definition(kind: GameKind) -> &'static dyn GameDefinition {
    match kind {
        GameKind::Link => &link::Link,
        GameKind::Memory => &memory::Memory,
        GameKind::Match => &matching::Match,
    }
}
