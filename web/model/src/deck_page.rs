//! A deck's own page: sharing the deck, and keeping one that came in a link.

use std::rc::Rc;

use lianlian_formats::stored_deck::{StoredDeck, StoredSide};

use crate::common::digest::digest;
use crate::common::fault::Fault;
use crate::decks::cards::Deck;
use crate::decks::id::DeckId;
use crate::platform::context::Context;
use crate::platform::effect::{AfterSaving, Effect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckPage {
    pub id: DeckId,
    /// `None` while it loads.
    pub deck: Option<Result<Rc<Deck>, Fault>>,
    /// The player's own copy, where one has been kept.
    pub kept: Option<DeckId>,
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
    pub(crate) fn of(id: &DeckId, cx: &Context) -> Self {
        let copy = id_of_copy(id);
        let listed = cx.library.all().into_iter().map(|title| title.id).find(|own| own == id || *own == copy);
        let kept = listed.filter(|own| matches!(own, DeckId::Own(_)));
        let page = Self { id: id.clone(), deck: cx.library.loaded(id).cloned(), kept, is_latest: false };
        Self { is_latest: matches!(page.clone().into_share(cx), Some(ToShare::Shown)), ..page }
    }

    /// `None` until the deck has loaded.
    pub(crate) fn into_share(self, cx: &Context) -> Option<ToShare> {
        let shown = self.deck?.ok()?;
        let Some(own) = self.kept else { return Some(ToShare::Shown) };
        if cx.store.draft(&own).is_some() {
            return Some(ToShare::Unsaved(own));
        }
        let is_as_shown = cx.library.deck(&own).is_some_and(|copy| {
            // A deck to try has no name of its own: each language names it.
            let has_same_name = shown.name.is_empty() || copy.name == shown.name;
            has_same_name && copy.cards == shown.cards && copy.languages == shown.languages
        });
        Some(if is_as_shown { ToShare::Shown } else { ToShare::Edited(own) })
    }

    /// Copies the deck to the device. `name` is the deck's, in the page's language.
    pub(crate) fn keep(self, name: String, cx: &mut Context) {
        let Self { id, deck: Some(Ok(deck)), kept: None, .. } = self else { return };
        let Some(text) = deck.text() else { return };
        let deck = text.map(StoredSide::from_words);
        let copy =
            StoredDeck::new(id_of_copy(&id).to_string(), cx.now.wall, lianlian::deck::Deck { name, ..deck });
        cx.out.push_effect(Effect::SaveDeck(copy, AfterSaving::Stay));
    }
}

/// Keeping the same link twice keeps one deck.
fn id_of_copy(id: &DeckId) -> DeckId {
    let text = id.to_string();
    DeckId::own(&format!("kept-{:x}-{:x}", digest(&text), text.len()))
}
