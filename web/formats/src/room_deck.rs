//! A deck as it travels through a room: JSON, with each tile in base64 and without the larger originals, or sounds.

use base64::prelude::*;
use lianlian::cause::OrLog;
use lianlian::deck::identity::Identity;
use lianlian::deck::{Card, Deck, MAX_CARDS, MAX_NAME, MAX_SIDE, Sounds, clipped};
use serde::{Deserialize, Serialize};

use crate::stored_deck::{Encoded, StoredSide};
use crate::theme::ThemeError;

/// What the page makes its tiles in. None of them can hold a script.
const MEDIA_TYPES: [&str; 3] = ["image/jpeg", "image/png", "image/webp"];

/// Its name, and its picture's media type and bytes.
#[derive(Serialize, Deserialize)]
struct PackedSide(String, Option<(String, String)>);

pub fn pack(deck: &Deck<StoredSide>) -> String {
    let mut packed = deck.as_ref().map(|side| {
        let tile =
            side.tile.as_ref().map(|tile| (tile.media_type.clone(), BASE64_STANDARD.encode(&tile.bytes)));
        PackedSide(side.name.clone(), tile)
    });
    for card in &mut packed.cards {
        card.sounds = Sounds::default();
    }
    serde_json::to_string(&packed).expect("it holds only text")
}

/// The room has not read it, so anyone may have written it.
pub fn unpack(text: &str) -> Result<Deck<StoredSide>, ThemeError> {
    let packed: Deck<PackedSide> = serde_json::from_str(text).or_log(ThemeError::Damaged)?;
    if packed.cards.len() > MAX_CARDS {
        return Err(ThemeError::TooMany);
    }
    Ok(Deck {
        name: clipped(&packed.name, MAX_NAME),
        languages: packed.languages.map(|tag| clipped(&tag, MAX_NAME)),
        cards: packed.cards.into_iter().map(unpack_card).collect::<Result<_, _>>()?,
        identity: packed.identity.and_then(|Identity { id, revisions }| Identity::checked(&id, revisions)),
    })
}

fn unpack_card(card: Card<PackedSide>) -> Result<Card<StoredSide>, ThemeError> {
    let (note, unit) = (clipped(&card.note, MAX_SIDE), clipped(&card.unit, MAX_NAME));
    Card { note, unit, sounds: Sounds::default(), ..card }.try_map(unpack_side)
}

fn unpack_side(PackedSide(name, picture): PackedSide) -> Result<StoredSide, ThemeError> {
    let mut side = StoredSide::from_words(clipped(&name, MAX_SIDE));
    if let Some((media_type, text)) = picture {
        if !MEDIA_TYPES.contains(&&*media_type) {
            return Err(ThemeError::Damaged);
        }
        let bytes = BASE64_STANDARD.decode(text).or_log(ThemeError::Damaged)?;
        side.tile = Some(Encoded { media_type, bytes: bytes.into() });
    }
    Ok(side)
}

#[test]
fn tiles_and_the_identity_travel_but_originals_and_other_kinds_of_file_do_not() {
    let file =
        |media_type: &str| Some(Encoded { media_type: media_type.into(), bytes: vec![1, 2, 3].into() });
    let deck = |tile, source| {
        let front = StoredSide { tile, source, ..StoredSide::from_words("cat") };
        let card =
            Card { back: Some(StoredSide::from_words("猫")), note: "māo".into(), ..Card::from(front) };
        let identity = Identity::checked("pets", [(String::new(), 7)].into());
        Deck { name: "Pets".into(), cards: vec![card], identity, ..Deck::default() }
    };
    assert_eq!(
        unpack(&pack(&deck(file("image/webp"), file("image/jpeg")))),
        Ok(deck(file("image/webp"), None))
    );
    assert_eq!(unpack(&pack(&deck(file("image/svg+xml"), None))), Err(ThemeError::Damaged));
}
