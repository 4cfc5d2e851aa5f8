//! What a deck's page shows, and which deck its Share gives.

use std::rc::Rc;

use lianlian::deck::identity::by_unit;

use super::updates::{Offer, Updates};
use crate::common::fault::Fault;
use crate::decks::cards::Deck;
use crate::decks::id::DeckId;
use crate::decks::units::{self, UnitChoice};
use crate::platform::context::Context;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckPage {
    pub id: DeckId,
    /// The units that are chosen. `None` while it loads.
    pub deck: Option<Result<Rc<Deck>, Fault>>,
    /// Empty unless there are several.
    pub units: Vec<UnitChoice>,
    /// The player's own copy, where one has been kept.
    pub kept: Option<DeckId>,
    /// What the link or the file would do to that copy.
    pub offer: Option<Offer>,
    /// Whether the player has made no changes to it that this page does not show.
    pub is_latest: bool,
}

/// Which deck Share gives, so that it is the one that the player last edited.
pub(crate) enum ToShare {
    Shown,
    /// The player's copy, which differs from the one on screen.
    Edited(DeckId),
    /// The player's copy has changes that are not saved.
    Unsaved(DeckId),
}

impl DeckPage {
    pub(crate) fn of(id: &DeckId, updates: &Updates, cx: &Context) -> Self {
        let page = Self {
            id: id.clone(),
            deck: cx.library.loaded(id).cloned(),
            units: units::choices(id, &cx.library),
            kept: cx.library.kept_copy(id),
            offer: updates.offer(cx),
            is_latest: false,
        };
        Self { is_latest: matches!(page.to_share(cx), Some(ToShare::Shown)), ..page }
    }

    /// `None` until the deck has loaded.
    pub(crate) fn to_share(&self, cx: &Context) -> Option<ToShare> {
        let shown = self.deck.as_ref()?.as_ref().ok()?;
        let Some(own) = self.kept.clone() else { return Some(ToShare::Shown) };
        if cx.store.draft(&own).is_some() {
            return Some(ToShare::Unsaved(own));
        }
        if self.id.is_own() || matches!(self.offer, Some(Offer::Same | Offer::Newer { .. })) {
            return Some(ToShare::Shown);
        }
        let Some(copy) = cx.library.deck(&own) else { return Some(ToShare::Edited(own)) };
        // A deck to try has no name of its own: each language names it.
        let has_same_name = shown.name.is_empty() || copy.name == shown.name;
        if has_same_name && copy.cards == shown.cards && copy.languages == shown.languages {
            return Some(ToShare::Shown);
        }
        let units = by_unit(shown);
        let is_part = shown.identity.is_some() && copy.units().iter().any(|unit| !units.contains_key(unit));
        Some(ToShare::Edited(if is_part { own.with_units(units.into_keys()) } else { own }))
    }
}
