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
    let mut pictures = Vec::new();
    let deck = stored.deck.map(|side| {
        let picture = side.tile.map(|tile| {
            let path =
                format!("pictures/{}.{}", pictures.len() + 1, tile.media_type.trim_start_matches("image/"));
            pictures.push((path.clone(), tile.bytes.into_vec()));
            path
        });
        ZippedSide { name: side.name, picture }
    });
    let manifest = Manifest { at: stored.at, history: stored.history, deck };
    Ok(blob::of(&theme::write(&manifest, &pictures)?, "application/zip"))
}
