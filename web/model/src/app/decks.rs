//! A deck's own page, sharing it, and keeping a deck that came in a link.

use std::rc::Rc;

use lianlian_formats::stored_deck::StoredDeck;

use super::state::Model;
use crate::common::digest::digest;
use crate::common::fault::Fault;
use crate::decks::cards::Deck;
use crate::decks::draft::DraftCard;
use crate::decks::id::DeckId;
use crate::message::Dialog;
use crate::navigation::route::Route;
use crate::platform::effect::{AfterSaving, Effect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckPage {
    pub id: DeckId,
    /// `None` while it loads.
    pub deck: Option<Result<Rc<Deck>, Fault>>,
    /// The player's own copy, where one has been kept.
    pub kept: Option<DeckId>,
}

impl Model {
    pub fn deck_page(&self) -> Option<DeckPage> {
        let Route::Deck(id, _) = &self.route else { return None };
        let copy = id_of_copy(id);
        let kept =
            self.cx.library.all().into_iter().map(|theme| theme.id).find(|own| own == id || *own == copy);
        let kept = kept.filter(|own| matches!(own, DeckId::Own(_)));
        Some(DeckPage { id: id.clone(), deck: self.cx.library.loaded(id).cloned(), kept })
    }

    pub(super) fn share_deck(&mut self) {
        let Some(DeckPage { deck: Some(Ok(shown)), kept, .. }) = self.deck_page() else { return };
        if let Some(own) = kept {
            if self.cx.store.drafts().any(|draft| draft.id == own.to_string()) {
                self.dialog = Some(Dialog::ShareUnsaved(own));
                return;
            }
            // A deck to try has no name of its own: each language names it.
            let is_as_shown = |copy: &Rc<Deck>| {
                (&copy.cards, &copy.languages) == (&shown.cards, &shown.languages)
                    && (shown.name.is_empty() || copy.name == shown.name)
            };
            if !self.cx.library.deck(&own).is_some_and(is_as_shown) {
                self.go(Route::Deck(own, None));
            }
        }
        self.dialog = Some(Dialog::ShareDeck);
    }

    /// `name` is the deck's, in the page's language.
    pub(super) fn keep_deck(&mut self, name: String) {
        let Some(DeckPage { id, deck: Some(Ok(deck)), kept: None }) = self.deck_page() else { return };
        let Some(text) = deck.text() else { return };
        let faces = text.cards.iter().map(|card| DraftCard::of_words(&card.front, card.back.as_deref()));
        let faces = faces.map(|face| Rc::unwrap_or_clone(face.stored)).collect();
        let theme =
            StoredDeck::new(id_of_copy(&id).to_string(), self.cx.now.wall, name, text.languages, faces);
        self.cx.out.push_effect(Effect::SaveDeck(theme, AfterSaving::Stay));
    }
}

/// Keeping the same link twice keeps one deck.
fn id_of_copy(id: &DeckId) -> DeckId {
    let text = id.to_string();
    DeckId::own(&format!("kept-{:x}-{:x}", digest(&text), text.len()))
}
