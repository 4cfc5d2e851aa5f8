//! The player's own decks, on the device. Records of a later version are left alone, unread.

use std::cell::RefCell;
use std::collections::BTreeMap;

use lianlian::cause::OrLog;
use lianlian_formats::stored_deck::{StoredDeck, VERSION};
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::platform::effect::Delivery;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;

use super::database::Table;
use super::tabs;

thread_local! {
    /// Decks that could not be stored last as long as the page.
    static UNSAVED: RefCell<BTreeMap<String, StoredDeck>> = RefCell::default();
}

#[derive(Clone, Serialize, Deserialize)]
struct Title {
    id: String,
    version: u32,
    name: String,
}

pub async fn list() -> Result<Vec<DeckTitle>, Fault> {
    match stored().await {
        Err(fault) if unsaved().is_empty() => Err(fault),
        stored => Ok(stored.into_iter().flatten().chain(unsaved()).collect()),
    }
}

/// Those in the database, but for any with changes that could not be stored.
async fn stored() -> Result<Vec<DeckTitle>, Fault> {
    let mut ids = Table::DECKS.ids().await?;
    let mut decks = Vec::new();
    ids.retain(|id| UNSAVED.with_borrow(|unsaved| !unsaved.contains_key(id)));
    for id in ids {
        let title = title(&id).await?.filter(|title| title.version <= VERSION);
        decks.extend(title.map(|title| named(id, title.name)));
    }
    Ok(decks)
}

/// Of every deck, be it readable or not.
pub async fn ids() -> Result<Vec<String>, Fault> {
    let mut ids = unsaved_ids();
    ids.extend(Table::DECKS.ids().await?);
    ids.sort_unstable();
    ids.dedup();
    Ok(ids)
}

pub fn unsaved_ids() -> Vec<String> {
    UNSAVED.with_borrow(|unsaved| unsaved.keys().cloned().collect())
}

/// Even of a deck that cannot be read; its id if not even that much can.
pub async fn name(id: &str) -> String {
    title(id).await.ok().flatten().map_or_else(|| id.into(), |title| title.name)
}

fn unsaved() -> Vec<DeckTitle> {
    UNSAVED.with_borrow(|unsaved| {
        unsaved.values().map(|stored| named(stored.id.clone(), stored.deck.name.clone())).collect()
    })
}

pub async fn find(id: &str) -> Result<Option<StoredDeck>, Fault> {
    if let Some(stored) = UNSAVED.with_borrow(|unsaved| unsaved.get(id).cloned()) {
        return Ok(Some(stored));
    }
    let Some(record) = Table::DECKS.get(id).await? else { return Ok(None) };
    if from_value::<Title>(record.clone()).is_ok_and(|title| title.version > VERSION) {
        return Err(Fault::Newer);
    }
    from_value(record).or_log(Fault::Damaged)
}

pub async fn get(id: &DeckId) -> Result<StoredDeck, Fault> {
    find(&id.to_string()).await?.ok_or(Fault::Damaged)
}

/// If this fails, the deck can still be played until the page is closed.
pub async fn put(mut stored: StoredDeck) -> Result<(), Fault> {
    match find(&stored.id).await {
        Ok(Some(earlier)) => stored.edit_of(&earlier),
        Err(Fault::Newer) => return Err(Fault::Newer),
        Ok(None) | Err(_) => {}
    }
    UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(stored.id.clone(), stored.clone()));
    put_all(&[stored]).await
}

/// False if the device has another version than the one that it replaces.
pub async fn receive(Delivery { deck, replaces, copy }: Delivery) -> Result<bool, Fault> {
    let earlier = match find(&deck.id).await {
        // With no storage, it can still be played until the page is closed.
        Err(Fault::Storage) if replaces.is_none() => {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(deck.id.clone(), deck));
            return Err(Fault::Storage);
        }
        found => found?,
    };
    if earlier.map(|earlier| earlier.at) != replaces {
        return Ok(false);
    }
    let decks: Vec<StoredDeck> = std::iter::once(deck).chain(copy).collect();
    let written = put_all(&decks).await;
    if written.is_err() {
        UNSAVED
            .with_borrow_mut(|unsaved| unsaved.extend(decks.into_iter().map(|deck| (deck.id.clone(), deck))));
    }
    written.and(Ok(true))
}

/// All of them or none.
pub async fn put_all(decks: &[StoredDeck]) -> Result<(), Fault> {
    let ids: Vec<&str> = decks.iter().map(|stored| &*stored.id).collect();
    if !ids.is_empty() {
        Table::DECKS.change(decks, &[]).await?;
        UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|id, _| !ids.contains(&&**id)));
        // A title that outlives its deck's change of name is only out of date.
        let _ = Table::TITLES.change::<Title>(&[], &ids).await;
        for id in ids {
            tabs::DECKS.with(|channel| channel.send(id));
        }
    }
    Ok(())
}

pub async fn delete(id: &DeckId) -> Result<(), Fault> {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(&id.to_string()));
    let _ = Table::TITLES.delete(&id.to_string()).await;
    Table::DECKS.delete(&id.to_string()).await?;
    tabs::DECKS.with(|channel| channel.send(&id.to_string()));
    Ok(())
}

async fn title(id: &str) -> Result<Option<Title>, Fault> {
    if let Some(title) = Table::TITLES.get(id).await.ok().flatten().and_then(|title| from_value(title).ok()) {
        return Ok(Some(title));
    }
    let title: Option<Title> = Table::DECKS.get(id).await?.and_then(|record| from_value(record).ok());
    let _ = Table::TITLES.change(title.as_slice(), &[]).await;
    Ok(title)
}

fn named(id: String, name: String) -> DeckTitle {
    DeckTitle { id: DeckId::Own(id), name: Some(name) }
}
