//! The cards of decks that have not been saved.

use lianlian::cause::OrLog;
use lianlian_formats::stored_deck::StoredDeck;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;

use super::database::{self, Table};
use super::{own_decks, tabs};

/// A draft whose cards were never written has those of the saved deck.
pub async fn get(id: &str) -> Result<Option<StoredDeck>, Fault> {
    database::migrate(Table::DRAFTS).await?;
    match Table::DRAFTS.get(id).await? {
        Some(record) => serde_wasm_bindgen::from_value(record).or_log(Fault::Damaged),
        None => own_decks::find(id).await,
    }
}

pub async fn put(draft: StoredDeck) -> Result<(), Fault> {
    Table::DRAFTS.change(std::slice::from_ref(&draft), &[]).await?;
    tabs::DECKS.with(|channel| channel.send(&draft.id));
    Ok(())
}

/// If this fails the cards take up room, but are never shown again.
pub async fn delete(id: DeckId) {
    let _ = Table::DRAFTS.delete(&id.to_string()).await;
}
