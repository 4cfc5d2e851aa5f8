//! Decks that were deleted, which wait for a while so that they can be brought back.

use lianlian::Millis;
use lianlian::cause::OrLog;
use lianlian_formats::stored_deck::StoredDeck;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;

use super::database::Table;

const WAIT: Millis = 24 * 60 * 60 * 1000;

#[derive(Serialize, Deserialize)]
struct Record {
    id: String,
    name: String,
    at: Millis,
    deck: StoredDeck,
}

/// A record, without reading its pictures.
#[derive(Deserialize)]
struct Heading {
    id: String,
    name: String,
    at: Millis,
}

pub async fn put(deck: StoredDeck, at: Millis) -> Result<(), Fault> {
    Table::DELETED
        .change(&[Record { id: deck.id.clone(), name: deck.deck.name.clone(), at, deck }], &[])
        .await
}

pub async fn find(id: &DeckId) -> Result<Option<StoredDeck>, Fault> {
    let Some(record) = Table::DELETED.get(&id.to_string()).await? else { return Ok(None) };
    Ok(Some(from_value::<Record>(record).or_log(Fault::Damaged)?.deck))
}

pub async fn remove(id: &DeckId) -> Result<(), Fault> {
    Table::DELETED.delete(&id.to_string()).await
}

/// Those that still wait, the latest last, and those whose time is up.
pub async fn list(now: Millis) -> Result<(Vec<DeckTitle>, Vec<DeckId>), Fault> {
    let (mut waiting, mut expired) = (Vec::new(), Vec::new());
    let records = Table::DELETED.after("", None).await?.into_iter().map(from_value);
    let mut headings: Vec<Heading> = records.collect::<Result<_, _>>().or_log(Fault::Damaged)?;
    headings.sort_by_key(|heading| heading.at);
    for Heading { id, name, at } in headings {
        if now.saturating_sub(at) < WAIT {
            waiting.push(DeckTitle { id: DeckId::Own(id), name: Some(name) });
        } else {
            expired.push(DeckId::Own(id));
        }
    }
    Ok((waiting, expired))
}
