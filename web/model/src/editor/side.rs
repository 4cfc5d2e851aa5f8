//! A card in the editor. Each side has what is stored of it, and how that looks.

use std::rc::Rc;

use lianlian::deck::{Card, Side};
use lianlian_formats::stored_deck::StoredSide;
use lianlian_scene::Picture;

pub type DraftCard = Card<DraftSide>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftSide {
    pub stored: Rc<StoredSide>,
    pub picture: Picture,
}

impl DraftSide {
    pub fn from_words(words: impl AsRef<str>) -> Self {
        let words = words.as_ref();
        Self { stored: Rc::new(StoredSide::from_words(words)), picture: Picture::Words(words.into()) }
    }

    pub fn name(&self) -> &str {
        &self.stored.name
    }
}

impl AsRef<StoredSide> for DraftSide {
    fn as_ref(&self) -> &StoredSide {
        &self.stored
    }
}

impl Side for DraftSide {
    fn words(&self) -> Option<&str> {
        self.stored.words()
    }
}

/// Whether it is a picture whose back is its own name.
pub fn is_paired_with_name(card: &DraftCard) -> bool {
    card.front.words().is_none() && card.back.as_ref().and_then(Side::words) == Some(card.front.name())
}

/// Only a picture that has no other back is changed.
pub(super) fn pair_with_name(card: &mut DraftCard, is_paired: bool) {
    if card.front.words().is_none() && card.back.is_none() || is_paired_with_name(card) {
        card.back = is_paired.then(|| DraftSide::from_words(card.front.name()));
        card.sounds.back.take_if(|_| !is_paired);
    }
}

/// A picture gets a new address each time that it is loaded, so cards are told apart by this.
pub(super) fn stored(card: &DraftCard) -> Card<&StoredSide> {
    card.as_ref().map(|side| &*side.stored)
}
