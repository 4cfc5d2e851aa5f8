//! A deck as a theme file, which is a zip: `theme.json` with pictures and sounds, or pictures alone.

use std::cell::RefCell;
use std::io::{Cursor, Read, Write};

use lianlian::cause::{OrLog, logged};
use lianlian::deck::identity::{Identity, MAX_REVISION, Revisions};
use lianlian::deck::{Card, Deck, Languages, MAX_CARDS, MAX_NAME, MAX_SIDE, Sounds, clipped};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::stored_deck::VERSION;

const FORMAT: &str = "lianlian-theme";
const MANIFEST: &str = "theme.json";
pub const MAX_FILES: usize = 1000;
/// Cards with a picture on either side.
pub const MAX_PICTURES: usize = 255;
/// With the pictures, they keep within `MAX_FILES`.
pub const MAX_SOUNDS: usize = 480;
const MAX_SOUND_BYTES: usize = 30 << 20;
const MAX_FILE_BYTES: u64 = 100 << 20;
const MAX_TOTAL_BYTES: u64 = 2 << 30;
const MAX_MANIFEST_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    /// When the deck was last saved, in Unix milliseconds; 0 if that is not known.
    pub at: u64,
    /// The `at` of the versions that it grew from.
    pub history: Vec<u64>,
    /// See `StoredDeck`.
    pub received: Revisions,
    pub deck: Deck<ZippedSide>,
}

/// A picture in the zip, by its path, or with no picture, its name as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZippedSide {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sound: Option<String>,
}

/// The layout of `theme.json`, as `docs/formats.md` has it.
#[derive(Serialize, Deserialize)]
struct ManifestJson {
    format: String,
    version: u32,
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(default, skip_serializing_if = "Revisions::is_empty")]
    revisions: Revisions,
    #[serde(default, skip_serializing_if = "Revisions::is_empty")]
    received: Revisions,
    #[serde(default)]
    at: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    history: Vec<u64>,
    #[serde(default)]
    languages: Languages,
    faces: Vec<FaceJson>,
}

#[derive(Serialize, Deserialize)]
struct FaceJson {
    #[serde(flatten)]
    front: ZippedSide,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    back: Option<ZippedSide>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    unit: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeError {
    Damaged,
    Newer,
    TooLarge,
    TooMany,
}

impl From<zip::result::ZipError> for ThemeError {
    fn from(cause: zip::result::ZipError) -> Self {
        logged(Self::Damaged, cause.to_string())
    }
}

impl From<std::io::Error> for ThemeError {
    fn from(cause: std::io::Error) -> Self {
        logged(Self::Damaged, cause.to_string())
    }
}

struct Entry {
    path: String,
    /// Its number in the archive, which counts folders and clutter too.
    place: usize,
    size: u64,
    is_utf8: bool,
}

/// An open zip. Files are unpacked one at a time, and never past the size that they declare.
pub struct ThemeFile {
    archive: RefCell<ZipArchive<Cursor<Vec<u8>>>>,
    entries: Vec<Entry>,
}

impl ThemeFile {
    pub fn open(bytes: Vec<u8>) -> Result<Self, ThemeError> {
        let archive = ZipArchive::new(Cursor::new(bytes))?;
        let mut entries = Vec::new();
        for place in 0..archive.len() {
            let record = archive.by_index_data(place)?;
            let path = record.name()?.into_owned();
            if !record.is_dir() && !is_clutter(&path) {
                let is_utf8 = path.as_bytes() == record.name_raw();
                entries.push(Entry { path, place, size: record.size(), is_utf8 });
            }
            if entries.len() > MAX_FILES {
                return Err(ThemeError::TooMany);
            }
        }
        // Files past their own limit are refused one by one, unread.
        if entries.iter().map(|entry| entry.size).filter(|&size| size <= MAX_FILE_BYTES).sum::<u64>()
            > MAX_TOTAL_BYTES
        {
            return Err(ThemeError::TooLarge);
        }
        Ok(Self { archive: RefCell::new(archive), entries })
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| &*entry.path)
    }

    /// A zip does not say which other encoding its names are in, so they may have come out wrong.
    pub fn has_only_utf8_names(&self) -> bool {
        self.entries.iter().all(|entry| entry.is_utf8)
    }

    pub fn read(&self, index: usize) -> Result<Vec<u8>, ThemeError> {
        let entry = self.entries.get(index).ok_or(ThemeError::Damaged)?;
        if entry.size > MAX_FILE_BYTES {
            return Err(ThemeError::TooLarge);
        }
        // The checksum is compared at the end of the file, which takes one more read to reach.
        let mut bytes = Vec::new();
        self.archive.borrow_mut().by_index(entry.place)?.take(entry.size + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > entry.size { Err(ThemeError::Damaged) } else { Ok(bytes) }
    }

    /// `None` for a plain zip of pictures. Paths come back as paths in the zip, so a theme that
    /// was unpacked and zipped again inside a folder still opens.
    pub fn manifest(&self) -> Result<Option<Manifest>, ThemeError> {
        let Some(index) = self.paths().position(|path| file_name(path) == MANIFEST) else {
            return Ok(None);
        };
        if self.entries[index].size > MAX_MANIFEST_BYTES {
            return Err(ThemeError::TooLarge);
        }
        let bytes = self.read(index)?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let json = str::from_utf8(json).or_log(ThemeError::Damaged)?;
        match crate::header::version(json, FORMAT) {
            Some(version) if version > VERSION.into() => return Err(ThemeError::Newer),
            Some(1..) => {}
            _ => return Err(ThemeError::Damaged),
        }
        let ManifestJson { name, id, revisions, received, at, history, languages, faces, .. } =
            serde_json::from_str(json).or_log(ThemeError::Damaged)?;
        let identity =
            id.map(|id| Identity::checked(&id, revisions).ok_or(ThemeError::Damaged)).transpose()?;
        if received.values().chain(&history).chain([&at]).any(|&number| number > MAX_REVISION) {
            return Err(ThemeError::Damaged);
        }
        let card = |FaceJson { front, back, note, unit }| Card {
            front,
            back,
            note: clipped(&note, MAX_SIDE),
            unit: clipped(&unit, MAX_NAME),
            sounds: Sounds::default(),
        };
        let mut cards: Vec<_> = faces.into_iter().map(card).collect();
        let with_sounds = cards.iter().flat_map(Card::sides).filter(|side| side.sound.is_some());
        let with_pictures = cards.iter().filter(|card| card.sides().any(|side| side.picture.is_some()));
        if cards.len() > MAX_CARDS || with_pictures.count() > MAX_PICTURES || with_sounds.count() > MAX_SOUNDS
        {
            return Err(ThemeError::TooMany);
        }
        let path = &self.entries[index].path;
        let folder = &path[..path.len() - MANIFEST.len()];
        for side in cards.iter_mut().flat_map(Card::sides_mut) {
            for path in side.picture.iter_mut().chain(&mut side.sound) {
                path.insert_str(0, folder);
            }
        }
        Ok(Some(Manifest { at, history, received, deck: Deck { name, languages, cards, identity } }))
    }
}

/// Whether a file could hold them all, and a backup too.
pub fn has_room_for<'a>(sounds: impl Iterator<Item = &'a Sounds>) -> bool {
    let sizes: Vec<usize> = sounds.flat_map(Sounds::iter).map(|sound| sound.bytes().len()).collect();
    sizes.len() <= MAX_SOUNDS && sizes.iter().sum::<usize>() <= MAX_SOUND_BYTES
}

/// Pictures and sounds would hardly shrink, so they are stored as they are.
pub fn write(manifest: &Manifest, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, ThemeError> {
    let Manifest { at, history, received, deck: Deck { name, languages, cards, identity } } =
        manifest.clone();
    let faces = cards
        .into_iter()
        .map(|Card { front, back, note, unit, .. }| FaceJson { front, back, note, unit })
        .collect();
    let (id, revisions) =
        identity.map(|identity| (Some(identity.id), identity.revisions)).unwrap_or_default();
    let written = ManifestJson {
        format: FORMAT.into(),
        version: VERSION,
        name,
        id,
        revisions,
        received,
        at,
        history,
        languages,
        faces,
    };
    let json = serde_json::to_vec(&written).or_log(ThemeError::Damaged)?;
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in std::iter::once(&(MANIFEST.to_owned(), json)).chain(files) {
        archive.start_file(path, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored))?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn is_clutter(path: &str) -> bool {
    let name = file_name(path);
    name.starts_with('.') || ["thumbs.db", "desktop.ini"].iter().any(|stray| name.eq_ignore_ascii_case(stray))
}
