//! Theme files, kept open while the page reads them a picture at a time.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use lianlian_formats::stored_deck::{StoredCard, StoredDeck};
use lianlian_formats::theme::{self, Manifest, Side, ThemeFace, ThemeFile};
use lianlian_model::common::fault::Fault;
use web_sys::Blob;

use crate::blob;
use crate::messages::{Listing, ZipHandle};

thread_local! {
    static OPEN: RefCell<HashMap<ZipHandle, ThemeFile>> = RefCell::default();
    static OPENED: Cell<u32> = const { Cell::new(0) };
}

pub async fn open(file: &Blob) -> Result<Listing, Fault> {
    let zip = ThemeFile::open(blob::bytes(file).await.or(Err(Fault::Damaged))?)?;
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
pub fn write(theme: StoredDeck) -> Result<Blob, Fault> {
    let mut pictures = Vec::new();
    let mut side = |face: StoredCard| {
        let picture = face.tile.map(|tile| {
            let path =
                format!("pictures/{}.{}", pictures.len() + 1, tile.media_type.trim_start_matches("image/"));
            pictures.push((path.clone(), tile.bytes.into_vec()));
            path
        });
        Side { name: face.name, picture }
    };
    let card = |mut face: StoredCard| {
        let (back, Side { name, picture }) = (face.back.take(), side(face));
        ThemeFace { name, picture, back: back.map(|back| side(*back)) }
    };
    let faces = theme.faces.into_iter().map(card).collect();
    let manifest = Manifest {
        name: theme.name,
        at: theme.at,
        history: theme.history,
        languages: theme.languages,
        faces,
    };
    Ok(blob::of(&theme::write(&manifest, &pictures)?, "application/zip"))
}
