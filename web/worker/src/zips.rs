//! Theme files, kept open while the page reads them a picture at a time.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use lianlian_formats::stored_deck::StoredDeck;
use lianlian_formats::theme::{self, Manifest, ThemeFile, ZippedSide};
use lianlian_model::common::fault::Fault;
use web_sys::Blob;

use crate::blob;
use crate::messages::{Listing, ZipHandle};

thread_local! {
    static OPEN: RefCell<HashMap<ZipHandle, ThemeFile>> = RefCell::default();
    static OPENED: Cell<u32> = const { Cell::new(0) };
}

pub fn open(bytes: Vec<u8>) -> Result<Listing, Fault> {
    let zip = ThemeFile::open(bytes)?;
    let manifest = zip.manifest()?;
    let paths = zip.paths().map(String::from).collect();
    let has_only_utf8_names = zip.has_only_utf8_names();
    let handle = ZipHandle(OPENED.replace(OPENED.get() + 1));
    OPEN.with_borrow_mut(|open| open.insert(handle, zip));
    Ok(Listing { handle, manifest, paths, has_only_utf8_names })
}

pub fn read(zip: ZipHandle, index: usize) -> Result<Blob, Fault> {
    OPEN.with_borrow(|open| Ok(blob::of(&open.get(&zip).ok_or(Fault::NotLoaded)?.read(index)?, "")))
}

pub fn close(zip: ZipHandle) {
    OPEN.with_borrow_mut(|open| open.remove(&zip));
}

/// Only the cropped tiles go in: what was cropped away stays private.
pub fn write(stored: StoredDeck) -> Result<Blob, Fault> {
    let mut files = Vec::new();
    let mut add = |folder: &str, ending: &str, bytes: Vec<u8>| {
        let path = format!("{folder}/{}.{ending}", files.len() + 1);
        files.push((path.clone(), bytes));
        path
    };
    let (at, history, received) = (stored.at, stored.history.clone(), stored.received.clone());
    let mut deck = stored.into_shared().map(|side| {
        let picture = side
            .tile
            .map(|tile| add("pictures", tile.media_type.trim_start_matches("image/"), tile.bytes.into_vec()));
        ZippedSide { name: side.name, picture, sound: None }
    });
    for card in &mut deck.cards {
        let sounds = std::mem::take(&mut card.sounds);
        for (side, sound) in card.sides_mut().zip([sounds.front, sounds.back]) {
            side.sound = sound.map(|sound| add("sounds", "wav", sound.bytes().into()));
        }
    }
    Ok(blob::of(&theme::write(&Manifest { at, history, received, deck }, &files)?, "application/zip"))
}
