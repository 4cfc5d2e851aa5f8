//! A deck in the making. It is kept until it is saved or discarded.

use std::collections::HashSet;
use std::rc::Rc;

use lianlian::deck::reading::{Choices, ListError};
use lianlian::deck::{Card, Deck, Languages, MAX_CARDS, MAX_NAME, Sounds, clipped};
use lianlian_formats::stored_deck::{StoredSide, is_same_card};
use lianlian_formats::theme::{MAX_PICTURES, has_room_for};

use super::side::{DraftCard, DraftSide, is_paired_with_name, pair_with_name, stored};
use crate::common::fault::Fault;
use crate::decks::id::DeckId;
use crate::decks::list::{List, ListAnswer, ListFault, ListFile};
use crate::decks::merge::copy_sounds;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub name: String,
    pub fault: Fault,
    /// A picture that only looks like another, and can be kept all the same.
    pub card: Option<DraftCard>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// `None` until there is something in it.
    pub id: Option<DeckId>,
    pub deck: Deck<DraftSide>,
    /// Typed, and not yet added.
    pub list: List,
    pub skipped: Vec<Skipped>,
    /// How many cards of the last list were in the deck already.
    pub repeats: usize,
    /// In percent, while files are being read.
    pub progress: Option<u8>,
    /// Whether the database has its cards as they now are.
    pub(super) are_cards_kept: bool,
}

#[derive(Clone, Debug)]
pub enum Revision {
    Name(String),
    /// The name and languages of a deck's file, which serve if the draft has none.
    Suggest(String, Languages),
    /// With the side: 0 for fronts, 1 for backs.
    Language(usize, String),
    Words(String),
    Choices(Choices),
    ListFile(Rc<ListFile>),
    Encoding(String),
    /// `None` for all that are alike.
    Sheet(Option<String>),
    ListRead(Result<ListAnswer, Fault>),
    /// Does nothing unless the list has been understood.
    AddWords,
    /// Cards with pictures stay, and so do the sounds of words that the list still has.
    ReplaceWords,
    PairNames(bool),
    Progress(Option<u8>),
    /// What came of reading the file with this name.
    File(String, Result<DraftCard, Fault>),
    /// Cards that a deck's file lists. They are there on purpose, whatever they look like.
    Listed(Vec<DraftCard>),
    /// Takes in a picture that was skipped.
    Keep(DraftCard),
    Replace {
        old: DraftCard,
        new: DraftCard,
    },
    Remove(DraftCard),
}

/// Whether a picture is in the deck already.
type IsDuplicate = fn(Card<&StoredSide>, Card<&StoredSide>) -> bool;

impl Draft {
    pub fn pairs_names(&self) -> bool {
        self.deck.cards.iter().any(is_paired_with_name)
    }

    pub fn is_full_of_pictures(&self) -> bool {
        self.deck.cards.iter().filter(|card| card.has_picture()).count() >= MAX_PICTURES
    }

    /// Whether any card has a back, counting those of the list as it was last read.
    pub fn has_backs(&self) -> bool {
        let read = self.list.reading.as_ref().and_then(|reading| reading.as_ref().ok());
        self.deck.has_backs() || read.is_some_and(|understood| understood.deck.has_backs())
    }

    /// Whether anything on its cards could be read aloud.
    pub fn has_words(&self) -> bool {
        !self.list.is_empty() || self.deck.has_words()
    }

    pub fn is_empty(&self) -> bool {
        self.deck.cards.is_empty() && self.list.is_empty()
    }

    pub(super) fn revise(&mut self, revision: Revision) {
        match revision {
            Revision::Name(name) => self.deck.name = name,
            Revision::Suggest(name, languages) => self.suggest(&name, &languages),
            Revision::Language(side, tag) => {
                self.deck.languages[side] = tag;
                self.are_cards_kept = false;
            }
            Revision::Words(words) => self.list.set_text(&words),
            Revision::Choices(choices) => self.list.choose(choices),
            Revision::ListFile(file) => self.list.add_file(file),
            Revision::Encoding(label) => self.list.set_encoding(label),
            Revision::Sheet(sheet) => self.list.set_sheet(sheet),
            Revision::ListRead(answer) => self.list.on_answer(answer),
            Revision::AddWords => self.add_words(),
            Revision::ReplaceWords => self.replace_words(),
            Revision::PairNames(is_paired) => {
                for card in self.cards_mut() {
                    pair_with_name(card, is_paired);
                }
            }
            Revision::Progress(percent) => self.progress = percent,
            Revision::File(name, Ok(card)) => self.add(name, card, |a, b| a.front.looks_like(b.front)),
            Revision::File(name, Err(fault)) => self.skip(name, fault),
            Revision::Listed(cards) => {
                for card in self.without_repeats(cards) {
                    self.add(card.front.name().into(), card, is_same_card);
                }
            }
            Revision::Keep(card) => {
                if let Some(place) =
                    self.skipped.iter().position(|skipped| skipped.card.as_ref() == Some(&card))
                {
                    let name = self.skipped.remove(place).name;
                    self.add(name, card, |_, _| false);
                }
            }
            Revision::Replace { old, new } => self.replace(&old, new),
            Revision::Remove(old) => self.cards_mut().retain(|card| stored(card) != stored(&old)),
        }
        // A list is added at once if another file is waiting.
        if !self.list.waiting.is_empty() {
            self.add_words();
        }
    }

    fn cards_mut(&mut self) -> &mut Vec<DraftCard> {
        self.are_cards_kept = false;
        &mut self.deck.cards
    }

    fn suggest(&mut self, name: &str, languages: &Languages) {
        if self.deck.name.is_empty() {
            self.deck.name = clipped(name, MAX_NAME);
        }
        for (mine, theirs) in
            self.deck.languages.iter_mut().zip(languages).filter(|(mine, _)| mine.is_empty())
        {
            mine.clone_from(theirs);
        }
    }

    /// All of the list or, past the limit, none.
    fn add_words(&mut self) {
        let Some(understood) = self.list.understood() else { return };
        let Deck { name, languages, cards, .. } = understood.deck.as_ref().map(DraftSide::from_words);
        let offered = cards.len();
        let new = self.without_repeats(cards);
        if self.deck.cards.len() + new.len() > MAX_CARDS {
            self.list.reading = Some(Err(ListFault::Refused(ListError::TooMany)));
            return;
        }
        self.repeats = offered - new.len();
        self.cards_mut().extend(new);
        let name = self.list.file.as_ref().map_or(name, |file| stem(&file.name).into());
        self.suggest(&name, &languages);
        self.list.set_text("");
    }

    fn replace_words(&mut self) {
        let earlier = self.deck.cards.clone();
        self.cards_mut().retain(Card::has_picture);
        let kept = self.deck.cards.len();
        self.add_words();
        if self.deck.cards.len() == kept {
            self.deck.cards = earlier;
        } else {
            copy_sounds(&earlier, &mut self.deck.cards[kept..]);
        }
    }

    /// With `new` in the place of `old`.
    fn has_room_for_sounds(&self, new: &DraftCard, old: Option<&DraftCard>) -> bool {
        let others = self.deck.cards.iter().filter(|&card| Some(card) != old);
        new.sounds.is_empty() || has_room_for(others.chain([new]).map(|card| &card.sounds))
    }

    fn without_repeats(&self, mut cards: Vec<DraftCard>) -> Vec<DraftCard> {
        let looks = |card: &DraftCard| Card {
            sounds: Sounds::default(),
            ..card.as_ref().map(|side| side.picture.clone())
        };
        let mut seen: HashSet<_> = self.deck.cards.iter().map(looks).collect();
        cards.retain(|card| seen.insert(looks(card)));
        cards
    }

    fn replace(&mut self, old: &DraftCard, new: DraftCard) {
        let cards = &self.deck.cards;
        if new.has_picture() && !old.has_picture() && self.is_full_of_pictures() {
            self.skip(new.front.name().into(), Fault::TooMany);
        } else if !self.has_room_for_sounds(&new, Some(old)) {
            self.skip(new.front.name().into(), Fault::TooManySounds);
        } else if !new.has_picture() && new != *old && cards.contains(&new) {
            self.skip(new.front.name().into(), Fault::Duplicate);
        } else if let Some(place) = cards.iter().position(|card| stored(card) == stored(old)) {
            self.cards_mut()[place] = new;
        } else if cards.iter().all(|card| stored(card) != stored(&new)) {
            // Another tab changed the card meanwhile, so both changes stay.
            self.cards_mut().push(new);
        }
    }

    /// `name` is what to call it if it is skipped.
    fn add(&mut self, name: String, mut card: DraftCard, is_duplicate: IsDuplicate) {
        let has_picture = card.has_picture();
        if self.deck.cards.len() >= MAX_CARDS || has_picture && self.is_full_of_pictures() {
            self.skip(name, Fault::TooMany);
        } else if !self.has_room_for_sounds(&card, None) {
            self.skip(name, Fault::TooManySounds);
        } else if has_picture
            && self.deck.cards.iter().any(|other| is_duplicate(stored(other), stored(&card)))
        {
            self.skipped.push(Skipped { name, fault: Fault::Duplicate, card: Some(card) });
        } else {
            if has_picture && self.pairs_names() {
                pair_with_name(&mut card, true);
            }
            self.cards_mut().push(card);
        }
    }

    fn skip(&mut self, name: String, fault: Fault) {
        self.skipped.push(Skipped { name, fault, card: None });
    }
}

/// A file's name without its ending, which names a card or a deck.
pub fn stem(file_name: &str) -> &str {
    file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
}
