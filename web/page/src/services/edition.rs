//! The deck that this site was published with.

use gloo::utils::document_element;
use lianlian::cause::OrLog;
use lianlian::deck::{self, Sound, Sounds};
use lianlian::edition::{Format, LISTING, Side};
use lianlian_formats::stored_deck::{Encoded, StoredSide};
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::cards::Deck;
use lianlian_scene::Picture;

use super::release;

pub fn name() -> Option<String> {
    document_element().get_attribute("data-edition").filter(|name| !name.is_empty())
}

/// With its sounds.
async fn listing() -> Result<deck::Deck<Side<String>>, Fault> {
    let mut listing: deck::Deck<Side<String>> =
        serde_json::from_str(&release::text(LISTING).await?).or_log(Fault::NotLoaded)?;
    for card in &mut listing.cards {
        card.sounds =
            Sounds { front: sound(Some(&card.front)).await?, back: sound(card.back.as_ref()).await? };
    }
    Ok(listing)
}

async fn sound(side: Option<&Side<String>>) -> Result<Option<Sound>, Fault> {
    let Some(path) = side.and_then(|side| side.sound.as_ref()) else { return Ok(None) };
    Ok(Some(Sound::new(release::bytes(path).await?.to_vec())))
}

pub async fn deck() -> Result<Deck, Fault> {
    Ok(listing().await?.map(|Side { name, picture, .. }| match picture {
        Some(path) => Picture::photo(release::picture_url(&path), name),
        None => Picture::Words(name.into()),
    }))
}

/// With the bytes of its pictures, to send to another device.
pub async fn stored_deck() -> Result<deck::Deck<StoredSide>, Fault> {
    let listing = listing().await?;
    let mut stored = listing.as_ref().map(|side| StoredSide::from_words(&side.name));
    let sides = stored.cards.iter_mut().flat_map(deck::Card::sides_mut);
    for (side, listed) in sides.zip(listing.cards.iter().flat_map(deck::Card::sides)) {
        if let Some(path) = &listed.picture {
            let media_type = Format::of_path(path).ok_or(Fault::NotPicture)?.media_type().into();
            let bytes = release::bytes(path).await?.to_vec().into();
            side.tile = Some(Encoded { media_type, bytes });
        }
    }
    Ok(stored)
}
