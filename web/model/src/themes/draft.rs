//! A theme in the making. It outlives its screen, so that a stray Back loses nothing.

use std::rc::Rc;

use lianlian_formats::device_theme::StoredFace;

use super::id::ThemeId;
use super::words;
use crate::fault::Fault;
use crate::picture::Picture;

pub const MAX_FACES: usize = 255;
pub const MAX_NAME: usize = 40;
/// Thumbnails that differ by no more than this in any channel are one picture.
const SAME_WITHIN: u8 = 6;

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

    fn looks_like(&self, other: &Self) -> bool {
        match (&self.stored.thumbnail, &other.stored.thumbnail) {
            (Some(mine), Some(theirs)) => mine.iter().zip(theirs).all(|(a, b)| a.abs_diff(*b) <= SAME_WITHIN),
            (None, None) => self.stored.name == other.stored.name,
            _ => false,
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
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// `None` for a theme that was never saved.
    pub id: Option<ThemeId>,
    pub name: String,
    pub faces: Vec<DraftFace>,
    /// Typed, and not yet added.
    pub words: String,
    pub skipped: Vec<Skipped>,
    /// In percent, while files are being read.
    pub progress: Option<u8>,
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
    Replace {
        old: DraftFace,
        new: DraftFace,
    },
    Remove(DraftFace),
}

impl Draft {
    pub fn can_be_saved(&self) -> bool {
        self.progress.is_none() && !(self.faces.is_empty() && self.words.trim().is_empty())
    }

    pub fn revise(&mut self, revision: Revision) {
        match revision {
            Revision::Name(name) => self.name = name,
            Revision::SuggestName(name) if self.name.is_empty() => self.name = clipped(&name),
            Revision::SuggestName(_) => {}
            Revision::Words(words) => self.words = words,
            Revision::AddWords => {
                let text = std::mem::take(&mut self.words);
                for word in words::split(&text).into_iter().take(4 * MAX_FACES) {
                    self.admit(clipped(word), Ok(DraftFace::word(word)));
                }
            }
            Revision::Progress(percent) => self.progress = percent,
            Revision::File(name, face) => self.admit(name, face),
            Revision::Replace { old, new } => {
                // Two words that look alike must match, and these would not.
                let taken = new.stored.tile.is_none() && self.faces.iter().any(|face| face.looks_like(&new));
                if let Some(face) = self.faces.iter_mut().find(|face| **face == old && !taken) {
                    *face = new;
                }
            }
            Revision::Remove(old) => self.faces.retain(|face| *face != old),
        }
    }

    fn admit(&mut self, name: String, face: Result<DraftFace, Fault>) {
        let fault = match face {
            Err(fault) => fault,
            Ok(_) if self.faces.len() >= MAX_FACES => Fault::TooMany,
            Ok(face) if self.faces.iter().any(|other| other.looks_like(&face)) => Fault::Duplicate,
            Ok(face) => return self.faces.push(face),
        };
        self.skipped.push(Skipped { name, fault });
    }
}

#[test]
fn a_word_is_never_in_a_draft_twice() {
    let mut draft = Draft { words: "cat, dog, cat".into(), ..Draft::default() };
    draft.revise(Revision::AddWords);
    draft.revise(Revision::Replace { old: DraftFace::word("dog"), new: DraftFace::word("cat") });
    assert_eq!(draft.faces, ["cat", "dog"].map(DraftFace::word));
    assert_eq!(draft.skipped, [Skipped { name: "cat".into(), fault: Fault::Duplicate }]);
}
