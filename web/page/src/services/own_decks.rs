//! The player's own themes, on the device. Records of a later version are left alone, unread.

use std::cell::RefCell;
use std::collections::BTreeMap;

use lianlian::cause::OrLog;
use lianlian_formats::stored_deck::{StoredDeck, VERSION};
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;

use super::database::Table;
use super::tabs;

const THEMES: Table = Table { database: "lianlian", store: "themes" };
/// Copies of the themes' names, so that listing them reads no picture. Any that is missing is made again.
const TITLES: Table = Table { database: "lianlian-titles", store: "titles" };

thread_local! {
    /// Themes that could not be stored last as long as the page.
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
    let (mut ids, mut themes) = (THEMES.ids().await?, Vec::new());
    ids.retain(|id| UNSAVED.with_borrow(|unsaved| !unsaved.contains_key(id)));
    for id in ids {
        let title = title(&id).await?.filter(|title| title.version <= VERSION);
        themes.extend(title.map(|title| named(id, title.name)));
    }
    Ok(themes)
}

/// Of every theme, be it readable or not.
pub async fn ids() -> Result<Vec<String>, Fault> {
    let mut ids = unsaved_ids();
    ids.extend(THEMES.ids().await?);
    ids.sort();
    ids.dedup();
    Ok(ids)
}

pub fn unsaved_ids() -> Vec<String> {
    UNSAVED.with_borrow(|unsaved| unsaved.keys().cloned().collect())
}

/// Even of a theme that cannot be read; its id if not even that much can.
pub async fn name(id: &str) -> String {
    title(id).await.ok().flatten().map_or_else(|| id.into(), |title| title.name)
}

fn unsaved() -> Vec<DeckTitle> {
    UNSAVED.with_borrow(|unsaved| {
        unsaved.values().map(|theme| named(theme.id.clone(), theme.deck.name.clone())).collect()
    })
}

pub async fn find(id: &str) -> Result<Option<StoredDeck>, Fault> {
    if let Some(theme) = UNSAVED.with_borrow(|unsaved| unsaved.get(id).cloned()) {
        return Ok(Some(theme));
    }
    let Some(record) = THEMES.get(id).await? else { return Ok(None) };
    if from_value::<Title>(record.clone()).is_ok_and(|title| title.version > VERSION) {
        return Err(Fault::Newer);
    }
    from_value(record).or_log(Fault::Damaged)
}

pub async fn get(id: &DeckId) -> Result<StoredDeck, Fault> {
    find(&id.to_string()).await?.ok_or(Fault::Damaged)
}

/// If this fails, the theme can still be played until the page is closed.
pub async fn put(mut theme: StoredDeck) -> Result<(), Fault> {
    match find(&theme.id).await {
        Ok(Some(earlier)) => theme.follow(&earlier),
        Err(Fault::Newer) => return Err(Fault::Newer),
        Ok(None) | Err(_) => {}
    }
    UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(theme.id.clone(), theme.clone()));
    put_all(&[theme]).await
}

/// All of them or none.
pub async fn put_all(themes: &[StoredDeck]) -> Result<(), Fault> {
    let ids: Vec<&str> = themes.iter().map(|theme| &*theme.id).collect();
    if !ids.is_empty() {
        THEMES.change(themes, &[]).await?;
        UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|id, _| !ids.contains(&&**id)));
        // A title that outlives its theme's change of name is only out of date.
        let _ = TITLES.change::<Title>(&[], &ids).await;
        for id in ids {
            tabs::THEMES.with(|channel| channel.send(id));
        }
    }
    Ok(())
}

pub async fn delete(id: &DeckId) -> Result<(), Fault> {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(&id.to_string()));
    let _ = TITLES.delete(&id.to_string()).await;
    THEMES.delete(&id.to_string()).await?;
    tabs::THEMES.with(|channel| channel.send(&id.to_string()));
    Ok(())
}

async fn title(id: &str) -> Result<Option<Title>, Fault> {
    if let Some(title) = TITLES.get(id).await.ok().flatten().and_then(|title| from_value(title).ok()) {
        return Ok(Some(title));
    }
    let title: Option<Title> = THEMES.get(id).await?.and_then(|record| from_value(record).ok());
    let _ = TITLES.change(title.as_slice(), &[]).await;
    Ok(title)
}

fn named(id: String, name: String) -> DeckTitle {
    DeckTitle { id: DeckId::Own(id), name: Some(name) }
}
