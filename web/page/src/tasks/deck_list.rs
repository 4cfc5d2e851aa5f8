//! What the list of decks does to one: renaming, duplicating, deleting and bringing back.

use std::cell::Cell;

use lianlian::Millis;
use lianlian::deck::{MAX_NAME, clipped};
use lianlian_formats::stored_deck::StoredDeck;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::editor::EditorMessage;
use lianlian_model::platform::notice::Notice;
use lianlian_model::{DeckMessage, Dialog, Message};

use super::handle::Handle;
use crate::services::{deleted_decks, device, own_decks};

const DOUBLE_TAP: Millis = 700;

thread_local!(static LAST_DUPLICATE: Cell<Option<Millis>> = const { Cell::new(None) });

pub async fn rename(id: DeckId, name: String, handle: Handle) {
    handle.send(Message::CloseDialog);
    let name = clipped(&device::normalised(&name), MAX_NAME);
    if name.is_empty() {
        return;
    }
    let renamed = async {
        let mut stored = own_decks::get(&id).await?;
        stored.deck.name = name.clone();
        stored.at = device::now().wall;
        own_decks::put(stored).await
    };
    let saved = renamed.await;
    handle.send(EditorMessage::Renamed(id.clone(), name));
    report(saved, id, &handle);
}

pub async fn duplicate(id: DeckId, handle: Handle) {
    let now = device::now().steady;
    if LAST_DUPLICATE.replace(Some(now)).is_some_and(|last| now < last + DOUBLE_TAP) {
        return;
    }
    let saved = async { own_decks::put(copy_of(own_decks::get(&id).await?, &handle)).await };
    report(saved.await, id, &handle);
}

/// A deck is most often deleted when the disk is full. If it cannot wait for Undo, the player is asked instead.
pub async fn delete(id: DeckId, handle: Handle) {
    let kept = match own_decks::find(&id.to_string()).await {
        Ok(None) => return,
        Ok(Some(deck)) => deleted_decks::put(deck, device::now().wall).await,
        Err(fault) => Err(fault),
    };
    if kept.is_err() {
        let title = handle.model().view().library().named(id);
        return handle.send(Message::Open(Dialog::DeleteDeck(title)));
    }
    if let Err(fault) = own_decks::delete(&id).await {
        handle.notify(Notice::DeckNotDeleted(fault));
    }
    list_deleted(handle.clone()).await;
    handle.send(DeckMessage::MovedToDeleted(id));
}

pub async fn restore(id: DeckId, handle: Handle) {
    let restored = async {
        let Some(mut stored) = deleted_decks::find(&id).await? else { return Ok(()) };
        match own_decks::find(&stored.id).await? {
            // Its link was kept again meanwhile.
            Some(other) if !other.has_same_contents(&stored) => stored = copy_of(stored, &handle),
            _ => {}
        }
        own_decks::put_all(&[stored]).await?;
        deleted_decks::remove(&id).await
    };
    report(restored.await, id, &handle);
}

pub async fn delete_without_undo(id: DeckId, handle: Handle) {
    handle.send(Message::CloseDialog);
    finish_deleting(own_decks::delete(&id).await, id, &handle).await;
}

pub async fn discard_deleted(id: DeckId, handle: Handle) {
    finish_deleting(deleted_decks::remove(&id).await, id, &handle).await;
}

async fn finish_deleting(deleted: Result<(), Fault>, id: DeckId, handle: &Handle) {
    match deleted {
        Ok(()) => forget(id, handle).await,
        Err(fault) => {
            handle.notify(Notice::DeckNotDeleted(fault));
            handle.send(DeckMessage::Changed(id));
        }
    }
}

/// If this fails, so does the list of decks, which says why.
pub async fn list_deleted(handle: Handle) {
    let (waiting, expired) = deleted_decks::list(device::now().wall).await.unwrap_or_default();
    handle.send(DeckMessage::ListedDeleted(waiting));
    for id in expired {
        if deleted_decks::remove(&id).await.is_ok() {
            forget(id, &handle).await;
        }
    }
}

/// The player's place in a deck stays if its link was kept again.
async fn forget(id: DeckId, handle: &Handle) {
    let is_gone = own_decks::find(&id.to_string()).await == Ok(None);
    handle.send(if is_gone { DeckMessage::Deleted(id) } else { DeckMessage::Changed(id) });
}

fn report(saved: Result<(), Fault>, id: DeckId, handle: &Handle) {
    if let Err(fault) = saved {
        handle.notify(Notice::DeckNotSaved(fault));
    }
    handle.send(DeckMessage::Changed(id));
}

fn copy_of(stored: StoredDeck, handle: &Handle) -> StoredDeck {
    let name = handle.model().view().library().name_for_copy(&stored.deck.name);
    stored.into_copy(DeckId::own(&format!("{:016x}", device::seed())).to_string(), name, device::now().wall)
}
