//! The deck that this site was published with.

use gloo::utils::document_element;
use lianlian::cause::OrLog;
use lianlian::deck;
use lianlian_formats::stored_deck::{Encoded, StoredSide};
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::cards::{self, Card, Deck};
use lianlian_scene::Picture;
use serde::Deserialize;

use super::release;

#[derive(Deserialize)]
struct Listing {
    name: String,
    pictures: Vec<String>,
    /// One for each picture, or none.
    backs: Vec<String>,
    words: Option<deck::Deck>,
}

pub fn name() -> Option<String> {
    document_element().get_attribute("data-edition").filter(|name| !name.is_empty())
}

pub async fn deck() -> Result<Deck, Fault> {
    let listing = release::fetch("edition/theme.json").await?.json().await;
    let Listing { name, pictures, backs, words } = listing.or_log(Fault::NotLoaded)?;
    let card = |(index, path): (usize, &String)| {
        let back = backs.get(index);
        let number = index + 1;
        let front = Picture::photo(release::url(path), back.cloned().unwrap_or(format!("{name} {number}")));
        Card { front, back: back.map(|words| Picture::Words(words.as_str().into())) }
    };
    let deck = words.map_or_else(|| pictures.iter().enumerate().map(card).collect(), cards::from_text);
    Ok(Deck { name, ..deck })
}

/// With the bytes of its pictures, to send to another device.
pub async fn stored_deck() -> Result<deck::Deck<StoredSide>, Fault> {
    let shown = deck().await?;
    let mut stored = shown.as_ref().map(|side| StoredSide::from_words(side.name()));
    for (card, shown) in stored.cards.iter_mut().zip(&shown.cards) {
        if let Picture::Image(image) = &shown.front {
            card.front.tile = Some(file(&image.url).await?);
        }
    }
    Ok(stored)
}

/// The program writes an edition's pictures in one of two formats, and names them so.
async fn file(url: &str) -> Result<Encoded, Fault> {
    let response = release::fetch_url(url).await?;
    let bytes = response.binary().await.or_log(Fault::NotLoaded)?;
    let media_type = if url.ends_with(".png") { "image/png" } else { "image/jpeg" };
    Ok(Encoded { media_type: media_type.into(), bytes: bytes.into() })
}
