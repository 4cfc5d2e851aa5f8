//! Files on their way into a draft, and changes to its cards.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::StreamExt;
use lianlian::deck::reading::MAX_BYTES;
use lianlian::deck::{Card, Languages, MAX_NAME, MAX_SIDE, clipped};
use lianlian_formats::stored_deck::StoredSide;
use lianlian_model::Message;
use lianlian_model::common::fault::Fault;
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::decks::list::ListFile;
use lianlian_model::editor::{DraftCard, EditorMessage, Revision, is_paired_with_name};
use lianlian_model::platform::notice::Notice;
use web_sys::{File, FileSystemDirectoryEntry};

use super::handle::Handle;
use super::intake::{OpenedFile, UnreadSide, read_card};
use crate::action::{Adjustment, Back};
use crate::services::gallery::drafted;
use crate::services::{device, files, folders, pictures, worker};

/// Each photo takes some 50 MB while it is being read.
const AT_ONCE: usize = 2;
/// With those that the list reader cannot read, but can say what to do about.
const LIST_ENDINGS: &str =
    "txt csv tsv tab text md xlsx xlsm ods docx xls doc odt rtf pdf numbers pages apkg colpkg";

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
            files.sort_by(|a, b| device::natural_order(&a.name(), &b.name()));
            handle.send(Revision::Suggest(clipped(&folder.name(), MAX_NAME), Languages::default()));
            add_files(files, handle);
        }
        Err(fault) => handle.send(Revision::File(folder.name(), Err(fault))),
    }
}

async fn read_into_draft(files: Vec<File>, handle: &Handle) {
    let mut opened_files = Vec::new();
    // With other files, or in a deck that is being made, a deck's file only gives its cards.
    let is_alone = files.len() == 1 && handle.model().view().draft().is_empty();
    for file in files {
        let name = file.name();
        if is_list(&file).await {
            // One byte more than the limit is enough to be refused for it.
            handle.send(match files::head(&file, MAX_BYTES as i32 + 1).await {
                Ok(bytes) => Revision::ListFile(Rc::new(ListFile::new(name, bytes))),
                Err(fault) => Revision::File(name, Err(fault)),
            });
            continue;
        }
        match OpenedFile::open(&name, file.into()).await {
            Ok(opened) => {
                // If a card cannot be read, the draft names it and takes the rest.
                if is_alone
                    && opened.deck.identity.is_some()
                    && !opened.deck.cards.is_empty()
                    && let Ok(deck) = opened.read().await
                {
                    handle.send(UpdateMessage::FileOpened(deck));
                    return opened.close().await;
                }
                if opened.has_unreadable_names {
                    handle.notify(Notice::ZipNamesUnreadable);
                }
                if opened.deck.cards.is_empty() {
                    handle.send(Revision::File(name, Err(Fault::Empty)));
                } else {
                    handle.send(Revision::Suggest(opened.deck.name.clone(), opened.deck.languages.clone()));
                }
                opened_files.push(opened);
            }
            Err(fault) => handle.send(Revision::File(name, Err(fault))),
        }
    }
    read_cards(&opened_files, handle).await;
    for opened in opened_files {
        opened.close().await;
    }
}

async fn read_cards(files: &[OpenedFile], handle: &Handle) {
    // Each with whether a title file lists it.
    let unread: Vec<(&Card<UnreadSide>, bool)> =
        files.iter().flat_map(|file| file.deck.cards.iter().map(|card| (card, file.has_manifest))).collect();
    let read = async |&(card, _): &(&Card<UnreadSide>, bool)| {
        if card.has_picture() && handle.model().view().draft().is_full_of_pictures() {
            return Err(Fault::TooMany);
        }
        Ok(read_card(card).await?.map(drafted))
    };
    let mut results = futures_util::stream::iter(&unread).map(&read).buffered(AT_ONCE).enumerate();
    let mut listed = Vec::new();
    while let Some((index, result)) = results.next().await {
        let (card, is_listed) = unread[index];
        match result {
            Ok(read) if is_listed => listed.push(read),
            result => handle.send(Revision::File(card.front.file_name.clone(), result)),
        }
        // Words take no time, and go in together.
        if card.has_picture() || unread.get(index + 1).is_none_or(|&(_, is_listed)| !is_listed) {
            handle.send(Revision::Listed(std::mem::take(&mut listed)));
            handle.send(Revision::Progress(Some((100 * (index + 1) / unread.len()) as u8)));
        }
    }
}

async fn is_list(file: &File) -> bool {
    let ending = file.name().rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
    (LIST_ENDINGS.split(' ').any(|known| known == ending) || file.type_().starts_with("text/"))
        && !pictures::is_picture(file).await
}

async fn adjusted(old: &DraftCard, adjustment: Adjustment) -> Result<Card<StoredSide>, Fault> {
    let Adjustment { name, crop, back, note, unit, mut sounds } = adjustment;
    let tidy = |words: &str, most| clipped(&device::normalised(words), most);
    let side = |words: &str| Some(tidy(words, MAX_SIDE)).filter(|words| !words.is_empty());
    let name = side(&name).unwrap_or_else(|| old.front.name().into());
    let back = match back {
        Back::Words(words) if is_paired_with_name(old) && words == old.front.name() => {
            Some(StoredSide::from_words(&name))
        }
        Back::Words(words) => side(&words).map(StoredSide::from_words),
        Back::AsItIs => old.back.as_ref().map(|back| (*back.stored).clone()),
        Back::Picture(file) => Some(UnreadSide::of_picture(file).read().await?),
    };
    let mut front = StoredSide { name, ..(*old.front.stored).clone() };
    if front.crop.unwrap_or_default() != crop {
        front = worker::crop(front, crop).await?;
    }
    if back.is_none() {
        sounds.back = None;
    }
    Ok(Card { front, back, note: tidy(&note, MAX_SIDE), unit: tidy(&unit, MAX_NAME), sounds })
}

pub async fn adjust(old: DraftCard, adjustment: Adjustment, handle: Handle) {
    handle.send(match adjusted(&old, adjustment).await {
        Ok(new) => Revision::Replace { old, new: new.map(drafted) },
        Err(fault) => Revision::File(old.front.name().into(), Err(fault)),
    });
    handle.send(Message::CloseDialog);
}
