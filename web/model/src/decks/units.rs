//! Choosing among a deck's units.

use super::id::DeckId;
use super::library::DeckLibrary;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnitChoice {
    /// Empty for the cards that are in none.
    pub name: String,
    /// False for all of them, while the whole deck is chosen.
    pub is_chosen: bool,
}

/// Empty unless the deck has loaded, and has several.
pub(crate) fn choices(id: &DeckId, library: &DeckLibrary) -> Vec<UnitChoice> {
    let names = library.deck(id.whole()).map(|deck| deck.units()).filter(|names| names.len() > 1);
    let choice =
        |name: &str| UnitChoice { name: name.into(), is_chosen: id != id.whole() && id.includes(name) };
    names.into_iter().flatten().map(choice).collect()
}

/// The deck with this unit added to the choice, or taken from it. `None` chooses them all.
pub(crate) fn toggled(id: &DeckId, name: Option<&str>, library: &DeckLibrary) -> DeckId {
    let Some(name) = name else { return id.whole().clone() };
    let units = choices(id, library);
    id.with_units(units.iter().filter(|unit| unit.is_chosen != (unit.name == name)).map(|unit| &*unit.name))
}
