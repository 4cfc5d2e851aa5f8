//! Making and managing the player's own themes.

use std::cell::RefCell;

use futures_util::StreamExt;
use lianlian_formats::device_theme::{Crop, StoredFace};
use lianlian_model::Message;
use lianlian_model::fault::Fault;
use lianlian_model::message::ThemeMessage;
use lianlian_model::notice::Notice;
use lianlian_model::themes::draft::{DraftFace, MAX_FACES, Revision, clipped};
use lianlian_model::themes::id::ThemeId;
use lianlian_model::themes::shelf::Theme;
use web_sys::File;

use super::handle::Handle;
use super::intake::{Item, Parcel};
use crate::services::gallery::drafted;
use crate::services::{device, files, gallery, own_themes, worker};

/// Each photo takes some 50 MB while it is being read.
const AT_ONCE: usize = 2;

thread_local! {
    /// Files that came while others were being read.
    static WAITING: RefCell<Vec<File>> = RefCell::default();
}

pub fn add_files(files: Vec<File>, handle: Handle) {
    if files.is_empty() {
        return;
    }
    handle.send(ThemeMessage::Begin);
    WAITING.with_borrow_mut(|waiting| waiting.extend(files));
    if handle.model().draft.progress.is_none() {
        handle.send(Revision::Progress(Some(0)));
        handle.clone().send_later(async move {
            while let Some(files) = Some(WAITING.take()).filter(|files| !files.is_empty()) {
                read_into_draft(files, &handle).await;
            }
            Revision::Progress(None)
        });
    }
}

async fn read_into_draft(files: Vec<File>, handle: &Handle) {
    let mut parcels = Vec::new();
    for file in files {
        let name = file.name();
        match Parcel::open(&name, file.into()).await {
            Ok(parcel) => {
                if parcel.items.is_empty() {
                    handle.send(Revision::File(name, Err(Fault::Empty)));
                } else if let Some(title) = &parcel.title {
                    handle.send(Revision::SuggestName(title.clone()));
                }
                parcels.push(parcel);
            }
            Err(fault) => handle.send(Revision::File(name, Err(fault))),
        }
    }
    let items: Vec<&Item> = parcels.iter().flat_map(|parcel| &parcel.items).collect();
    let read = async |item: &&Item| {
        let is_full = handle.model().draft.faces.len() >= MAX_FACES;
        let face = if is_full { Err(Fault::TooMany) } else { item.read().await };
        match face.map(drafted) {
            Ok(face) if item.is_listed => Revision::Listed(face),
            face => Revision::File(item.file_name.clone(), face),
        }
    };
    let mut faces = futures_util::stream::iter(&items).map(&read).buffered(AT_ONCE).enumerate();
    while let Some((index, face)) = faces.next().await {
        handle.send(face);
        handle.send(Revision::Progress(Some((100 * (index + 1) / items.len()) as u8)));
    }
    drop(faces);
    for parcel in parcels {
        parcel.close().await;
    }
}

pub async fn adjust(old: DraftFace, name: String, crop: Crop, handle: Handle) {
    let name = Some(clipped(&device::normalised(&name))).filter(|name| !name.is_empty());
    let face = StoredFace { name: name.unwrap_or_else(|| old.stored.name.clone()), ..(*old.stored).clone() };
    let face = if face.crop.unwrap_or_default() == crop { Ok(face) } else { worker::crop(face, crop).await };
    handle.send(match face {
        Ok(face) => Revision::Replace { old, new: drafted(face) },
        Err(fault) => Revision::File(old.stored.name.clone(), Err(fault)),
    });
    handle.send(Message::CloseDialog);
}

pub async fn export(theme: Theme, handle: Handle) {
    match async { worker::zip(own_themes::get(&theme.id).await?).await }.await {
        Ok(zip) => files::download(&format!("{}.zip", theme.name.unwrap_or_default()), &zip),
        Err(fault) => handle.tell(Notice::ThemeNotExported(fault)),
    }
}

pub async fn delete(id: ThemeId, handle: Handle) {
    handle.send(Message::CloseDialog);
    match own_themes::delete(&id).await {
        Ok(()) => gallery::forget(&id),
        Err(fault) => handle.tell(Notice::ThemeNotDeleted(fault)),
    }
    handle.send(ThemeMessage::Changed(id));
}
