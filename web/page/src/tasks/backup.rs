//! Everything in one file, and back.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lianlian_formats::save::{Save, SavedDraft};
use lianlian_formats::stored_deck::StoredDeck;
use lianlian_model::archive::ArchiveMessage;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::platform::notice::Notice;
use lianlian_model::records::import::{Counts, Merge, Omission, Relative, are_related, merge, place_draft};
use lianlian_model::records::results::Reading;
use lianlian_model::{DeckMessage, Dialog, Message};
use lianlian_worker::blob;
use web_sys::File;

use super::handle::Handle;
use super::intake::OpenedFile;
use crate::services::{drafts, files, own_decks, worker};

pub async fn export(may_be_incomplete: bool, handle: Handle) {
    handle.send(Message::CloseDialog);
    let mut save = handle.model().view().store().everything();
    let mut omissions = Vec::new();
    match handle.model().view().store().results().reading() {
        Reading::Done => {}
        Reading::Failed(fault) => omissions.push(Omission { deck: None, fault }),
        Reading::UnderWay => omissions.push(Omission { deck: None, fault: Fault::NotLoaded }),
    }
    let ids = own_decks::ids().await.unwrap_or_else(|fault| {
        omissions.push(Omission { deck: None, fault });
        own_decks::unsaved_ids()
    });
    for id in ids {
        match packed(own_decks::find(&id).await).await {
            Ok(zip) => save.themes.extend(zip.map(|zip| (id, zip))),
            Err(fault) => omissions.push(Omission { deck: Some(own_decks::name(&id).await), fault }),
        }
    }
    for draft in &save.drafts {
        match packed(drafts::get(&draft.id).await).await {
            Ok(zip) => save.draft_themes.extend(zip.map(|zip| (draft.id.clone(), zip))),
            Err(fault) => {
                let deck = Some(draft.name.clone()).filter(|name| !name.is_empty());
                omissions.push(Omission { deck, fault });
            }
        }
    }
    omissions.dedup();
    if !omissions.is_empty() && !may_be_incomplete {
        return handle.send(Message::Open(Dialog::IncompleteBackup(omissions)));
    }
    let caveat = if omissions.is_empty() { "" } else { "-incomplete" };
    let today = handle.model().view().today();
    files::download_text(&format!("lianlian-{today}{caveat}.json"), &save.to_json());
}

/// The backups among files, and the rest.
pub async fn set_apart(files: Vec<File>) -> (Vec<File>, Vec<File>) {
    let (mut backups, mut others) = (Vec::new(), Vec::new());
    for file in files {
        let is_backup = files::opening(&file).await.is_ok_and(|text| text.trim_start().starts_with('{'));
        if is_backup { &mut backups } else { &mut others }.push(file);
    }
    (backups, others)
}

pub async fn import(files: Vec<File>, handle: Handle) {
    for file in files {
        if let Err(fault) = restore(file, &handle).await {
            handle.notify(Notice::NotImported(fault));
        }
    }
}

pub fn download_set_aside(handle: &Handle) {
    let entry = |(key, contents)| format!("{key}\n{contents}\n\n");
    let text: String = handle.model().view().store().unreadable().iter().map(entry).collect();
    files::download_text("lianlian-set-aside.txt", &text);
}

/// Nothing is stored unless the whole file reads, every theme included.
async fn restore(file: File, handle: &Handle) -> Result<(), Fault> {
    let mut save = Save::parse(&files::text(file).await?)?;
    let themes = unpack_all(std::mem::take(&mut save.themes)).await?;
    let draft_themes = unpack_all(std::mem::take(&mut save.draft_themes)).await?;
    let own_drafts: Vec<SavedDraft> = handle.model().view().store().drafts().cloned().collect();

    let (mut news, mut counts) = (Vec::<StoredDeck>::new(), Counts::default());
    for theirs in &themes {
        let theme = match merge(theirs.clone(), &relatives(&theirs.id, &news, &own_drafts).await?) {
            Merge::Leave => {
                counts.left += 1;
                continue;
            }
            Merge::Add(theme) => {
                counts.added += 1;
                theme
            }
            Merge::Update(theme) => {
                counts.updated += 1;
                theme
            }
        };
        news.retain(|earlier| earlier.id != theme.id);
        news.push(theme);
    }

    let mut new_faces = Vec::new();
    for draft in std::mem::take(&mut save.drafts) {
        let base = themes.iter().find(|theme| theme.id == draft.id);
        let relatives = relatives(&draft.id, &news, &own_drafts).await?;
        let Some(id) = place_draft(&draft, base, &relatives, &own_drafts) else {
            counts.left += 1;
            continue;
        };
        counts.added += 1;
        let faces = draft_themes.iter().find(|faces| faces.id == draft.id);
        new_faces.extend(faces.map(|faces| StoredDeck { id: id.clone(), ..faces.clone() }));
        save.drafts.push(SavedDraft { id, ..draft });
    }

    // Faces show only once their draft is imported, so they can go first.
    for faces in new_faces {
        drafts::put(faces).await?;
    }
    own_decks::put_all(&news).await?;
    news.into_iter().for_each(|theme| handle.send(DeckMessage::Changed(DeckId::Own(theme.id))));
    handle.send(ArchiveMessage::Import(save, counts));
    Ok(())
}

/// As they will be once `news` is stored.
async fn relatives(of: &str, news: &[StoredDeck], drafts: &[SavedDraft]) -> Result<Vec<Relative>, Fault> {
    let mut ids = BTreeSet::from_iter(own_decks::ids().await?);
    ids.extend(news.iter().map(|theme| theme.id.clone()));
    ids.extend(drafts.iter().map(|draft| draft.id.clone()));
    let mut relatives = Vec::new();
    for id in ids.into_iter().filter(|id| are_related(id, of)) {
        let theme = match news.iter().find(|theme| theme.id == id) {
            Some(theme) => Some(theme.clone()),
            None => match own_decks::find(&id).await {
                Err(Fault::Newer | Fault::Damaged) => None,
                found => found?,
            },
        };
        relatives.push(Relative { has_draft: drafts.iter().any(|draft| draft.id == id), id, theme });
    }
    Ok(relatives)
}

async fn packed(found: Result<Option<StoredDeck>, Fault>) -> Result<Option<String>, Fault> {
    let Some(theme) = found? else { return Ok(None) };
    let zip = worker::zip(theme).await?;
    Ok(Some(STANDARD.encode(blob::bytes(&zip).await.or(Err(Fault::TooLarge))?)))
}

async fn unpack_all(files: Vec<(String, String)>) -> Result<Vec<StoredDeck>, Fault> {
    let mut themes = Vec::new();
    for (id, zip) in files {
        themes.push(unpacked(id, &zip).await?);
    }
    Ok(themes)
}

async fn unpacked(id: String, zip: &str) -> Result<StoredDeck, Fault> {
    let (Some(DeckId::Own(_)), Ok(zip)) = (DeckId::parse(&id), STANDARD.decode(zip)) else {
        return Err(Fault::Damaged);
    };
    let (opened, mut faces) = (OpenedFile::open("", blob::of(&zip, "")).await?, Vec::new());
    for item in &opened.items {
        faces.push(item.read().await);
    }
    let (name, languages) = (opened.title.clone(), opened.languages.clone());
    let (at, history) = (opened.at, opened.history.clone());
    opened.close().await;
    let (name, faces) = (name.ok_or(Fault::Damaged)?, faces.into_iter().collect::<Result<_, _>>()?);
    Ok(StoredDeck { history, ..StoredDeck::new(id, at, name, languages, faces) })
}
