//! A theme in the making. It is kept until it is saved or discarded.

use std::rc::Rc;

use lianlian_formats::device_theme::StoredFace;

use super::id::ThemeId;
use super::words;
use crate::fault::Fault;
use crate::picture::Picture;

pub const MAX_FACES: usize = 255;
pub const MAX_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftFace {
    pub stored: Rc<StoredFace>,
    pub picture: Picture,
}

impl DraftFace {
    pub fn word(word: &str) -> Self {
        let name = clipped(word);
        Self {
            picture: Picture::Words(name.as_str().into()),
            stored: Rc::new(StoredFace { name, ..StoredFace::default() }),
        }
    }
}

pub fn clipped(name: &str) -> String {
    name.trim().chars().take(MAX_NAME).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub name: String,
    pub fault: Fault,
    /// A picture that only looks like another, and can be kept all the same.
    pub face: Option<DraftFace>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// `None` until there is something in it.
    pub id: Option<ThemeId>,
    pub name: String,
    pub faces: Vec<DraftFace>,
    /// Typed, and not yet added.
    pub words: String,
    pub skipped: Vec<Skipped>,
    /// In percent, while files are being read.
    pub progress: Option<u8>,
    /// Whether its faces have yet to come from the database.
    pub is_opening: bool,
    /// Whether the database has its faces as they now are.
    pub(crate) are_faces_kept: bool,
}

#[derive(Clone, Debug)]
pub enum Revision {
    Name(String),
    /// The name of a theme file, which serves if the draft has none.
    SuggestName(String),
    Words(String),
    AddWords,
    Progress(Option<u8>),
    /// What came of reading the file with this name.
    File(String, Result<DraftFace, Fault>),
    /// A face that a theme file lists. It is there on purpose, whatever it looks like.
    Listed(DraftFace),
    /// Takes in a picture that was skipped.
    Keep(DraftFace),
    Replace {
        old: DraftFace,
        new: DraftFace,
    },
    Remove(DraftFace),
}

impl Draft {
    pub fn can_be_saved(&self) -> bool {
        self.progress.is_none() && !self.is_opening && !self.is_empty()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.faces.is_empty() && self.words.trim().is_empty()
    }

    pub fn revise(&mut self, revision: Revision) {
        self.are_faces_kept &= matches!(
            revision,
            Revision::Name(_) | Revision::SuggestName(_) | Revision::Words(_) | Revision::Progress(_)
        );
        match revision {
            Revision::Name(name) => self.name = name,
            Revision::SuggestName(name) if self.name.is_empty() => self.name = clipped(&name),
            Revision::SuggestName(_) => {}
            Revision::Words(words) => self.words = words,
            Revision::AddWords => {
                let text = std::mem::take(&mut self.words);
                for word in words::split(&text).into_iter().take(4 * MAX_FACES) {
                    self.admit(clipped(word), Ok(DraftFace::word(word)), StoredFace::looks_like);
                }
            }
            Revision::Progress(percent) => self.progress = percent,
            Revision::File(name, face) => self.admit(name, face, StoredFace::looks_like),
            Revision::Listed(face) => {
                self.admit(face.stored.name.clone(), Ok(face), |a, b| a.name == b.name && a.looks_like(b))
            }
            Revision::Keep(face) => {
                if let Some(place) =
                    self.skipped.iter().position(|skipped| skipped.face.as_ref() == Some(&face))
                {
                    let name = self.skipped.remove(place).name;
                    self.admit(name, Ok(face), |_, _| false);
                }
            }
            Revision::Replace { old, new } => {
                // Two words that look alike must match, and these would not.
                let taken = new.stored.tile.is_none()
                    && self.faces.iter().any(|face| face.stored.looks_like(&new.stored));
                if let Some(face) = self.faces.iter_mut().find(|face| **face == old && !taken) {
                    *face = new;
                }
            }
            Revision::Remove(old) => self.faces.retain(|face| *face != old),
        }
    }

    fn admit(
        &mut self,
        name: String,
        face: Result<DraftFace, Fault>,
        is_same: fn(&StoredFace, &StoredFace) -> bool,
    ) {
        let (fault, face) = match face {
            Err(fault) => (fault, None),
            Ok(_) if self.faces.len() >= MAX_FACES => (Fault::TooMany, None),
            Ok(face) if self.faces.iter().any(|other| is_same(&other.stored, &face.stored)) => {
                (Fault::Duplicate, Some(face).filter(|face| face.stored.tile.is_some()))
            }
            Ok(face) => return self.faces.push(face),
        };
        self.skipped.push(Skipped { name, fault, face });
    }
}

#[test]
fn a_word_is_never_in_a_draft_twice() {
    let mut draft = Draft { words: "cat, dog, cat".into(), ..Draft::default() };
    draft.revise(Revision::AddWords);
    draft.revise(Revision::Replace { old: DraftFace::word("dog"), new: DraftFace::word("cat") });
    assert_eq!(draft.faces, ["cat", "dog"].map(DraftFace::word));
    assert_eq!(draft.skipped, [Skipped { name: "cat".into(), fault: Fault::Duplicate, face: None }]);
}
