//! The faces of themes that have not been saved.

use lianlian::cause::OrLog;
use lianlian_formats::stored_deck::StoredDeck;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;

use super::database::Table;
use super::{own_decks, tabs};

const DRAFTS: Table = Table { database: "lianlian-drafts", store: "drafts" };

/// A draft whose faces were never written has those of the saved theme.
pub async fn get(id: &str) -> Result<Option<StoredDeck>, Fault> {
    match DRAFTS.get(id).await? {
        Some(record) => serde_wasm_bindgen::from_value(record).or_log(Fault::Damaged),
        None => own_decks::find(id).await,
    }
}

pub async fn put(draft: StoredDeck) -> Result<(), Fault> {
    DRAFTS.change(std::slice::from_ref(&draft), &[]).await?;
    tabs::THEMES.with(|channel| channel.send(&draft.id));
    Ok(())
}

/// If this fails the faces take up room, but are never shown again.
pub async fn delete(id: DeckId) {
    let _ = DRAFTS.delete(&id.to_string()).await;
}
