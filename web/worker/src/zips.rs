//! Theme files, kept open while the page reads them a picture at a time.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use lianlian_formats::device_theme::DeviceTheme;
use lianlian_formats::theme::{self, Manifest, ThemeFace, ThemeFile};
use lianlian_model::fault::Fault;
use web_sys::{Blob, TextDecoder};

use crate::blob;
use crate::messages::{Listing, ZipHandle};

thread_local! {
    static OPEN: RefCell<HashMap<ZipHandle, ThemeFile>> = RefCell::default();
    static OPENED: Cell<u32> = const { Cell::new(0) };
}

pub async fn open(file: &Blob) -> Result<Listing, Fault> {
    let mut zip = ThemeFile::open(blob::bytes(file).await.or(Err(Fault::Damaged))?)?;
    zip.recode_paths(|path| TextDecoder::new_with_label("gbk").ok()?.decode_with_u8_array(path).ok());
    let (manifest, paths) =
        (zip.manifest()?, zip.paths().map(|path| String::from_utf8_lossy(path).into()).collect());
    let handle = ZipHandle(OPENED.replace(OPENED.get() + 1));
    OPEN.with_borrow_mut(|open| open.insert(handle, zip));
    Ok(Listing { handle, manifest, paths })
}

pub fn read(zip: ZipHandle, index: usize) -> Result<Blob, Fault> {
    OPEN.with_borrow(|open| Ok(blob::of(&open.get(&zip).ok_or(Fault::NotLoaded)?.read(index)?, "")))
}

pub fn close(zip: ZipHandle) {
    OPEN.with_borrow_mut(|open| open.remove(&zip));
}

/// Only the cropped tiles go in: what was cropped away stays private.
pub fn write(theme: DeviceTheme) -> Result<Blob, Fault> {
    let (mut faces, mut pictures) = (Vec::new(), Vec::new());
    for (number, face) in (1..).zip(theme.faces) {
        let picture = face.tile.map(|tile| {
            let path = format!("pictures/{number}.{}", tile.media_type.trim_start_matches("image/"));
            pictures.push((path.clone(), tile.bytes.into_vec()));
            path
        });
        faces.push(ThemeFace { name: face.name, picture });
    }
    Ok(blob::of(
        &theme::write(&Manifest { name: theme.name, at: theme.at, faces }, &pictures)?,
        "application/zip",
    ))
}
