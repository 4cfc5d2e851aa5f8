//! A deck in the making. It is kept until it is saved or discarded.

use std::collections::HashSet;
use std::rc::Rc;

use lianlian::deck::reading::{Choices, ListError};
use lianlian::deck::{Card, Languages, MAX_CARDS, MAX_NAME, clipped};
use lianlian_formats::stored_deck::StoredCard;
use lianlian_formats::theme::MAX_PICTURES;
use lianlian_scene::Picture;

use crate::common::fault::Fault;
use crate::decks::id::DeckId;
use crate::decks::list::{List, ListAnswer, ListFault, ListFile};

/// A card: what is stored of it, and how its sides look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftCard {
    pub stored: Rc<StoredCard>,
    pub picture: Picture,
    pub back: Option<Picture>,
}

impl DraftCard {
    pub fn of_words(front: &str, back: Option<&str>) -> Self {
        let stored = Rc::new(StoredCard::word(front));
        Self { stored, picture: Picture::Words(front.into()), back: None }.backed(back)
    }

    pub fn has_picture(&self) -> bool {
        self.stored.sides().any(|side| side.tile.is_some())
    }

    /// Whether it is a picture whose back is its own name.
    pub fn is_paired_with_name(&self) -> bool {
        self.stored.tile.is_some() && self.back.as_ref().and_then(Picture::words) == Some(&self.stored.name)
    }

    fn backed(mut self, words: Option<&str>) -> Self {
        Rc::make_mut(&mut self.stored).back = words.map(|words| Box::new(StoredCard::word(words)));
        Self { back: words.map(|words| Picture::Words(words.into())), ..self }
    }

    /// Only a picture that has no other back is changed.
    fn paired(self, is_paired: bool) -> Self {
        let name = self.stored.name.clone();
        let is_free = self.stored.tile.is_some() && self.back.is_none() || self.is_paired_with_name();
        if is_free { self.backed(is_paired.then_some(&name)) } else { self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub name: String,
    pub fault: Fault,
    /// A picture that only looks like another, and can be kept all the same.
    pub face: Option<DraftCard>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// `None` until there is something in it.
    pub id: Option<DeckId>,
    pub name: String,
    pub languages: Languages,
    pub faces: Vec<DraftCard>,
    /// Typed, and not yet added.
    pub list: List,
    pub skipped: Vec<Skipped>,
    /// How many cards of the last list were in the deck already.
    pub repeats: usize,
    /// In percent, while files are being read.
    pub progress: Option<u8>,
    /// Whether the database has its faces as they now are.
    pub(super) are_faces_kept: bool,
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
    ListRead(Result<ListAnswer, Fault>),
    /// Does nothing unless the list has been understood.
    AddWords,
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

impl Draft {
    pub fn pairs_names(&self) -> bool {
        self.faces.iter().any(DraftCard::is_paired_with_name)
    }

    pub fn is_full_of_pictures(&self) -> bool {
        self.faces.iter().filter(|face| face.has_picture()).count() >= MAX_PICTURES
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.faces.is_empty() && self.list.is_empty()
    }

    pub(super) fn revise(&mut self, revision: Revision) {
        match revision {
            Revision::Name(name) => self.name = name,
            Revision::Suggest(name, languages) => self.suggest(&name, &languages),
            Revision::Language(side, tag) => (self.languages[side], self.are_faces_kept) = (tag, false),
            Revision::Words(words) => self.list.set_text(&words),
            Revision::Choices(choices) => self.list.choose(choices),
            Revision::ListFile(file) => self.list.add_file(file),
            Revision::Encoding(label) => self.list.set_encoding(label),
            Revision::ListRead(answer) => self.list.on_answer(answer),
            Revision::AddWords => self.add_words(),
            Revision::PairNames(is_paired) => {
                let faces = std::mem::take(self.faces_mut());
                self.faces = faces.into_iter().map(|face| face.paired(is_paired)).collect();
            }
            Revision::Progress(percent) => self.progress = percent,
            Revision::File(name, face) => self.admit(name, face, StoredCard::looks_like),
            Revision::Listed(faces) => self.add_listed(faces),
            Revision::Keep(face) => {
                if let Some(place) =
                    self.skipped.iter().position(|skipped| skipped.face.as_ref() == Some(&face))
                {
                    let name = self.skipped.remove(place).name;
                    self.admit(name, Ok(face), |_, _| false);
                }
            }
            Revision::Replace { old, new } => self.replace(&old, new),
            Revision::Remove(old) => self.faces_mut().retain(|face| face.stored != old.stored),
        }
        // A list makes way for the next file.
        if !self.list.waiting.is_empty() {
            self.add_words();
        }
    }

    fn faces_mut(&mut self) -> &mut Vec<DraftCard> {
        self.are_faces_kept = false;
        &mut self.faces
    }

    /// Whether anything on its cards could be read aloud.
    pub fn has_words(&self) -> bool {
        let has_words = |face: &DraftCard| face.stored.sides().any(|side| side.tile.is_none());
        !self.list.is_empty() || self.faces.iter().any(has_words)
    }

    fn suggest(&mut self, name: &str, languages: &Languages) {
        if self.name.is_empty() {
            self.name = clipped(name, MAX_NAME);
        }
        for (mine, theirs) in self.languages.iter_mut().zip(languages).filter(|(mine, _)| mine.is_empty()) {
            mine.clone_from(theirs);
        }
    }

    /// All of the list or, past the limit, none.
    fn add_words(&mut self) {
        let Some(understood) = self.list.understood().cloned() else { return };
        let card = |Card { front, back }: &Card| DraftCard::of_words(front, back.as_deref());
        let new = self.without_repeats(understood.deck.cards.iter().map(card).collect());
        if self.faces.len() + new.len() > MAX_CARDS {
            self.list.reading = Some(Err(ListFault::Refused(ListError::TooMany)));
            return;
        }
        self.repeats = understood.deck.cards.len() - new.len();
        self.faces_mut().extend(new);
        let file = self.list.file.clone();
        let name = file.as_ref().map_or(&*understood.deck.name, |file| stem(&file.name));
        self.suggest(name, &understood.deck.languages);
        self.list.set_text("");
    }

    fn add_listed(&mut self, faces: Vec<DraftCard>) {
        for face in self.without_repeats(faces) {
            let is_same = if face.has_picture() { StoredCard::is_same_card } else { |_: &_, _: &_| false };
            self.admit(face.stored.name.clone(), Ok(face), is_same);
        }
    }

    fn without_repeats(&self, mut faces: Vec<DraftCard>) -> Vec<DraftCard> {
        let looks = |face: &DraftCard| (face.picture.clone(), face.back.clone());
        let mut seen: HashSet<_> = self.faces.iter().map(looks).collect();
        faces.retain(|face| seen.insert(looks(face)));
        faces
    }

    fn replace(&mut self, old: &DraftCard, new: DraftCard) {
        let refusal = match (old.has_picture(), new.has_picture()) {
            (false, true) if self.is_full_of_pictures() => Some(Fault::TooMany),
            (_, false) if new != *old && self.faces.contains(&new) => Some(Fault::Duplicate),
            _ => None,
        };
        if let Some(fault) = refusal {
            self.skipped.push(Skipped { name: new.stored.name.clone(), fault, face: None });
        } else if let Some(place) = self.faces.iter().position(|face| face.stored == old.stored) {
            self.faces_mut()[place] = new;
        } else if self.faces.iter().all(|face| face.stored != new.stored) {
            // Another tab changed the card meanwhile, so both changes stay.
            self.faces_mut().push(new);
        }
    }

    fn admit(
        &mut self,
        name: String,
        face: Result<DraftCard, Fault>,
        is_same: fn(&StoredCard, &StoredCard) -> bool,
    ) {
        let (fault, face) = match face {
            Err(fault) => (fault, None),
            Ok(_) if self.faces.len() >= MAX_CARDS => (Fault::TooMany, None),
            Ok(face) if !face.has_picture() => return self.faces_mut().push(face),
            Ok(_) if self.is_full_of_pictures() => (Fault::TooMany, None),
            Ok(face) if self.faces.iter().any(|other| is_same(&other.stored, &face.stored)) => {
                (Fault::Duplicate, Some(face))
            }
            Ok(face) => {
                let face = if self.pairs_names() && face.back.is_none() { face.paired(true) } else { face };
                return self.faces_mut().push(face);
            }
        };
        self.skipped.push(Skipped { name, fault, face });
    }
}

/// A file's name without its ending, which names a card or a deck.
pub fn stem(file_name: &str) -> &str {
    file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
}
