//! Making and managing the player's own decks.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::StreamExt;
use lianlian::deck::reading::MAX_BYTES;
use lianlian::deck::{Languages, MAX_NAME, MAX_SIDE, clipped};
use lianlian_formats::stored_deck::{Crop, StoredCard};
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::decks::list::ListFile;
use lianlian_model::editor::{DraftCard, EditorMessage, Revision};
use lianlian_model::platform::notice::Notice;
use lianlian_model::{DeckMessage, Message};
use web_sys::{File, FileSystemDirectoryEntry};

use super::handle::Handle;
use super::intake::{Item, OpenedFile, as_people_sort};
use crate::action::Back;
use crate::services::gallery::drafted;
use crate::services::{device, files, folders, own_decks, pictures, worker};

/// Each photo takes some 50 MB while it is being read.
const AT_ONCE: usize = 2;
/// With those that the list reader cannot read, but can say what to do about.
const LIST_ENDINGS: [&str; 11] =
    ["txt", "csv", "tsv", "tab", "text", "md", "xlsx", "xlsm", "xls", "ods", "numbers"];

thread_local! {
    /// Files that came while others were being read.
    static WAITING: RefCell<Vec<File>> = RefCell::default();
}

pub fn add_files(files: Vec<File>, handle: Handle) {
    if files.is_empty() {
        return;
    }
    handle.send(EditorMessage::Begin);
    WAITING.with_borrow_mut(|waiting| waiting.extend(files));
    if handle.model().view().draft().progress.is_none() {
        handle.send(Revision::Progress(Some(0)));
        handle.clone().send_later(async move {
            while let Some(files) = Some(WAITING.take()).filter(|files| !files.is_empty()) {
                read_into_draft(files, &handle).await;
            }
            Revision::Progress(None)
        });
    }
}

pub async fn add_folder(folder: FileSystemDirectoryEntry, handle: Handle) {
    handle.send(EditorMessage::Begin);
    match folders::files(&folder).await {
        Ok(mut files) => {
            files.sort_by(|a, b| as_people_sort(&a.name(), &b.name()));
            handle.send(Revision::Suggest(clipped(&folder.name(), MAX_NAME), Languages::default()));
            add_files(files, handle);
        }
        Err(fault) => handle.send(Revision::File(folder.name(), Err(fault))),
    }
}

async fn read_into_draft(files: Vec<File>, handle: &Handle) {
    let mut parcels = Vec::new();
    for file in files {
        let name = file.name();
        if is_list(&file).await {
            // One byte more than the limit is enough to be refused for it.
            handle.send(match files::head(&file, MAX_BYTES as i32 + 1).await {
                Ok(bytes) => Revision::ListFile(Rc::new(ListFile { name, bytes, encoding: None })),
                Err(fault) => Revision::File(name, Err(fault)),
            });
            continue;
        }
        match OpenedFile::open(&name, file.into()).await {
            Ok(opened) => {
                if !opened.has_only_utf8_names {
                    handle.notify(Notice::ZipNamesUnreadable);
                }
                if opened.items.is_empty() {
                    handle.send(Revision::File(name, Err(Fault::Empty)));
                } else if let Some(title) = &opened.title {
                    handle.send(Revision::Suggest(title.clone(), opened.languages.clone()));
                }
                parcels.push(opened);
            }
            Err(fault) => handle.send(Revision::File(name, Err(fault))),
        }
    }
    let items: Vec<&Item> = parcels.iter().flat_map(|opened| &opened.items).collect();
    let read = async |item: &&Item| {
        let is_full = item.has_picture() && handle.model().view().draft().is_full_of_pictures();
        (if is_full { Err(Fault::TooMany) } else { item.read().await }).map(drafted)
    };
    let (mut faces, mut listed) =
        (futures_util::stream::iter(&items).map(&read).buffered(AT_ONCE).enumerate(), Vec::new());
    while let Some((index, face)) = faces.next().await {
        let item = items[index];
        match face {
            Ok(face) if item.is_listed => listed.push(face),
            face => handle.send(Revision::File(item.file_name.clone(), face)),
        }
        // Words take no time, and go in together.
        if item.has_picture() || items.get(index + 1).is_none_or(|next| !next.is_listed) {
            handle.send(Revision::Listed(std::mem::take(&mut listed)));
            handle.send(Revision::Progress(Some((100 * (index + 1) / items.len()) as u8)));
        }
    }
    drop(faces);
    for opened in parcels {
        opened.close().await;
    }
}

async fn is_list(file: &File) -> bool {
    let ending = file.name().rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
    (LIST_ENDINGS.contains(&&*ending) || file.type_().starts_with("text/"))
        && !pictures::is_picture(file).await
}

async fn adjusted(old: &DraftCard, name: &str, crop: Crop, back: Back) -> Result<StoredCard, Fault> {
    let tidy =
        |words: &str| Some(clipped(&device::normalised(words), MAX_SIDE)).filter(|words| !words.is_empty());
    let name = tidy(name).unwrap_or_else(|| old.stored.name.clone());
    let back = match back {
        Back::Words(words) if old.is_paired_with_name() && words == old.stored.name => {
            Some(StoredCard::word(&name))
        }
        Back::Words(words) => tidy(&words).as_deref().map(StoredCard::word),
        Back::AsItIs => old.stored.back.as_deref().cloned(),
        Back::Picture(file) => Some(Item::of_picture(file).read().await?),
    };
    let face = StoredCard { name, back: back.map(Box::new), ..(*old.stored).clone() };
    if face.crop.unwrap_or_default() == crop { Ok(face) } else { worker::crop(face, crop).await }
}

pub async fn adjust(old: DraftCard, name: String, crop: Crop, back: Back, handle: Handle) {
    let face = adjusted(&old, &name, crop, back).await;
    handle.send(match face {
        Ok(face) => Revision::Replace { old, new: drafted(face) },
        Err(fault) => Revision::File(old.stored.name.clone(), Err(fault)),
    });
    handle.send(Message::CloseDialog);
}

pub async fn export(theme: DeckTitle, handle: Handle) {
    match async { worker::zip(own_decks::get(&theme.id).await?).await }.await {
        Ok(zip) => files::download(&format!("{}.zip", theme.name.unwrap_or_default()), &zip),
        Err(fault) => handle.notify(Notice::DeckNotExported(fault)),
    }
}

pub async fn delete(id: DeckId, handle: Handle) {
    handle.send(Message::CloseDialog);
    match own_decks::delete(&id).await {
        Ok(()) => handle.send(DeckMessage::Deleted(id)),
        Err(fault) => {
            handle.notify(Notice::DeckNotDeleted(fault));
            handle.send(DeckMessage::Changed(id));
        }
    }
}
