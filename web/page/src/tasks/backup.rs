//! Everything in one file, and back.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lianlian::cause::OrLog;
use lianlian_formats::answers::Log;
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
use crate::services::{answer_logs, drafts, files, own_decks, reports, worker};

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
    let names = answer_logs::names().await.unwrap_or_else(|fault| {
        omissions.push(Omission { deck: None, fault });
        Vec::new()
    });
    for name in names {
        match answer_logs::read(&name).await {
            Ok(log) => save.logs.push(Log { reset: None, ..log }),
            Err(fault) => omissions.push(Omission { deck: None, fault }),
        }
    }
    save.reports = reports::read(None).await.unwrap_or_default();
    let unread =
        reports::read_each().await.and_then(|each| each.into_iter().collect::<Result<Vec<_>, _>>()).err();
    omissions.extend(unread.map(|fault| Omission { deck: None, fault }));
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
    let mut backups = Vec::new();
    let mut others = Vec::new();
    for file in files {
        let is_backup = files::opening(&file).await.is_ok_and(|text| is_json_object(&text));
        if is_backup {
            backups.push(file);
        } else {
            others.push(file);
        }
    }
    (backups, others)
}

/// A list may begin with a brace too, as in `{1, 2}`.
fn is_json_object(opening: &str) -> bool {
    opening.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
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

/// Nothing is stored unless the whole file reads, every deck included.
async fn restore(file: File, handle: &Handle) -> Result<(), Fault> {
    let mut save = Save::parse(&files::text(file).await?)?;
    let decks = unpack_all(std::mem::take(&mut save.themes)).await?;
    let draft_decks = unpack_all(std::mem::take(&mut save.draft_themes)).await?;
    let own_drafts: Vec<SavedDraft> = handle.model().view().store().drafts().cloned().collect();

    let mut news = Vec::<StoredDeck>::new();
    let mut counts = Counts::default();
    for theirs in &decks {
        let deck = match merge(theirs.clone(), &relatives(&theirs.id, &news, &own_drafts).await?) {
            Merge::Leave => {
                counts.left += 1;
                continue;
            }
            Merge::Add(deck) => {
                counts.added += 1;
                deck
            }
            Merge::Update(deck) => {
                counts.updated += 1;
                deck
            }
        };
        news.retain(|earlier| earlier.id != deck.id);
        news.push(deck);
    }

    let mut new_drafts = Vec::new();
    for draft in std::mem::take(&mut save.drafts) {
        let base = decks.iter().find(|deck| deck.id == draft.id);
        let relatives = relatives(&draft.id, &news, &own_drafts).await?;
        let Some(id) = place_draft(&draft, base, &relatives, &own_drafts) else {
            counts.left += 1;
            continue;
        };
        counts.added += 1;
        let cards = draft_decks.iter().find(|cards| cards.id == draft.id);
        new_drafts.extend(cards.map(|cards| StoredDeck { id: id.clone(), ..cards.clone() }));
        save.drafts.push(SavedDraft { id, ..draft });
    }

    // Cards show only once their draft is imported, so they can go first.
    for cards in new_drafts {
        drafts::put(cards).await?;
    }
    own_decks::put_all(&news).await?;
    for report in std::mem::take(&mut save.reports) {
        reports::put(report).await?;
    }
    for deck in news {
        handle.send(DeckMessage::Changed(DeckId::Own(deck.id)));
    }
    handle.send(ArchiveMessage::Import(Box::new(save), counts));
    Ok(())
}

/// As they will be once `news` is stored.
async fn relatives(of: &str, news: &[StoredDeck], drafts: &[SavedDraft]) -> Result<Vec<Relative>, Fault> {
    let mut ids = BTreeSet::from_iter(own_decks::ids().await?);
    ids.extend(news.iter().map(|deck| deck.id.clone()));
    ids.extend(drafts.iter().map(|draft| draft.id.clone()));
    let mut relatives = Vec::new();
    for id in ids.into_iter().filter(|id| are_related(id, of)) {
        let deck = match news.iter().find(|deck| deck.id == id) {
            Some(deck) => Some(deck.clone()),
            None => match own_decks::find(&id).await {
                Err(Fault::Newer | Fault::Damaged) => None,
                found => found?,
            },
        };
        relatives.push(Relative { has_draft: drafts.iter().any(|draft| draft.id == id), id, stored: deck });
    }
    Ok(relatives)
}

async fn packed(found: Result<Option<StoredDeck>, Fault>) -> Result<Option<String>, Fault> {
    let Some(deck) = found? else { return Ok(None) };
    let zip = worker::zip(deck).await?;
    Ok(Some(STANDARD.encode(blob::bytes(&zip).await.or_log(Fault::TooLarge)?)))
}

async fn unpack_all(files: Vec<(String, String)>) -> Result<Vec<StoredDeck>, Fault> {
    let mut decks = Vec::new();
    for (id, zip) in files {
        decks.push(unpacked(id, &zip).await?);
    }
    Ok(decks)
}

async fn unpacked(id: String, zip: &str) -> Result<StoredDeck, Fault> {
    let (Some(DeckId::Own(_)), Ok(zip)) = (DeckId::parse(&id), STANDARD.decode(zip)) else {
        return Err(Fault::Damaged);
    };
    let opened = OpenedFile::open("", blob::of(&zip, "")).await?;
    let stored = read_deck(id, &opened).await;
    opened.close().await;
    stored
}

async fn read_deck(id: String, file: &OpenedFile) -> Result<StoredDeck, Fault> {
    if !file.has_manifest {
        return Err(Fault::Damaged);
    }
    Ok(StoredDeck::restored(id, file.at, file.history.clone(), file.received.clone(), file.read().await?))
}
