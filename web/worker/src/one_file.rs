//! Writing the games, with a deck, as one file.

use lianlian::deck::{Card, Deck};
use lianlian::edition::{Format, Picture, Side};
use lianlian::one_file;
use lianlian_formats::stored_deck::StoredSide;
use lianlian_model::common::fault::Fault;
use web_sys::Blob;

use crate::blob;
use crate::messages::ReleaseFile;

pub fn write(address: &str, files: Vec<ReleaseFile>, deck: Option<Deck<StoredSide>>) -> Result<Blob, Fault> {
    let files = files.into_iter().map(|file| (file.path, file.bytes.to_vec())).collect();
    let page = one_file::write_opening_at(address, files, deck.map(published).transpose()?);
    Ok(blob::of(page.as_bytes(), "text/html"))
}

/// Only the cropped tiles go in: what was cropped away stays private.
fn published(Deck { name, languages, cards, identity }: Deck<StoredSide>) -> Result<Deck<Side>, Fault> {
    let side = |side: StoredSide| {
        let Some(tile) = side.tile else { return Ok(Side::from_words(side.name)) };
        let format = Format::of_media_type(&tile.media_type).ok_or(Fault::NotPicture)?;
        Ok(Side::new(side.name, Some(Picture { format, bytes: tile.bytes.into_vec() })))
    };
    let cards: Result<Vec<Card<Side>>, Fault> = cards.into_iter().map(|card| card.try_map(side)).collect();
    Ok(Deck { name, languages, cards: cards?, identity })
}
