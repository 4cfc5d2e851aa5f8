//! The one place in the model that names every game.

use lianlian_formats::game_kind::GameKind;

use super::definition::GameDefinition;
use super::{link, memory};

pub(crate) fn definition(kind: GameKind) -> &'static dyn GameDefinition {
    match kind {
        GameKind::Link => &link::Link,
        GameKind::Memory => &memory::Memory,
    }
}
