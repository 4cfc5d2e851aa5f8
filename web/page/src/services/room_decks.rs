//! Decks on their way into a room, and the latest that came out of one.

use lianlian_formats::room_deck;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use serde::{Deserialize, Serialize};

use super::database::Table;
use super::{edition, own_decks};

const LATEST: &str = "latest";

#[derive(Serialize, Deserialize)]
struct Kept {
    id: String,
    deck: u32,
    text: String,
}

pub async fn pack(id: &DeckId) -> Result<String, Fault> {
    let whole = match id.whole() {
        DeckId::Edition => edition::stored_deck().await?,
        own => own_decks::get(own).await?.into_shared(),
    };
    Ok(room_deck::pack(&id.select(whole)))
}

/// If this fails, a reload without the server plays on with numbers, and says so.
pub async fn keep(deck: u32, text: String) {
    let _ = Table::ROOM.change(&[Kept { id: LATEST.into(), deck, text }], &[]).await;
}

pub async fn recall(deck: u32) -> Option<String> {
    let kept: Kept = serde_wasm_bindgen::from_value(Table::ROOM.get(LATEST).await.ok()??).ok()?;
    (kept.deck == deck).then_some(kept.text)
}

/// If this fails, the next room's deck replaces it.
pub async fn delete() {
    let _ = Table::ROOM.delete(LATEST).await;
}
