//! A deck as it travels through a room: JSON, with each tile in base64 and without the larger originals.

use base64::prelude::*;
use lianlian::deck::{Languages, MAX_CARDS, MAX_NAME, MAX_SIDE, clipped};
use serde::{Deserialize, Serialize};

use crate::stored_deck::{Encoded, StoredCard, StoredDeck};
use crate::theme::ThemeError;

/// What the page makes its tiles in. None of them can hold a script.
const MEDIA_TYPES: [&str; 3] = ["image/jpeg", "image/png", "image/webp"];

#[derive(Serialize, Deserialize)]
struct Packed {
    name: String,
    languages: Languages,
    cards: Vec<(Side, Option<Side>)>,
}

/// Its name, and its picture's media type and bytes.
#[derive(Serialize, Deserialize)]
struct Side(String, Option<(String, String)>);

pub fn pack(theme: &StoredDeck) -> String {
    let side = |face: &StoredCard| {
        let tile =
            face.tile.as_ref().map(|tile| (tile.media_type.clone(), BASE64_STANDARD.encode(&tile.bytes)));
        Side(face.name.clone(), tile)
    };
    let cards = theme.faces.iter().map(|face| (side(face), face.back.as_deref().map(side))).collect();
    let packed = Packed { name: theme.name.clone(), languages: theme.languages.clone(), cards };
    serde_json::to_string(&packed).expect("it holds only text")
}

/// The room has not read it, so anyone may have written it.
pub fn unpack(text: &str) -> Result<StoredDeck, ThemeError> {
    let Packed { name, languages, cards } = serde_json::from_str(text).or(Err(ThemeError::Damaged))?;
    if cards.len() > MAX_CARDS {
        return Err(ThemeError::TooMany);
    }
    let card = |(front, back): (Side, Option<Side>)| {
        Ok::<_, ThemeError>(StoredCard { back: back.map(face).transpose()?.map(Box::new), ..face(front)? })
    };
    let faces = cards.into_iter().map(card).collect::<Result<_, _>>()?;
    let languages = languages.map(|tag| clipped(&tag, MAX_NAME));
    Ok(StoredDeck::new(String::new(), 0, clipped(&name, MAX_NAME), languages, faces))
}

fn face(Side(name, picture): Side) -> Result<StoredCard, ThemeError> {
    let tile = |(media_type, text): (String, String)| {
        let bytes = BASE64_STANDARD.decode(text).ok().filter(|_| MEDIA_TYPES.contains(&&*media_type));
        Ok::<_, ThemeError>(Encoded { media_type, bytes: bytes.ok_or(ThemeError::Damaged)?.into() })
    };
    Ok(StoredCard { tile: picture.map(tile).transpose()?, ..StoredCard::word(&clipped(&name, MAX_SIDE)) })
}

#[test]
fn tiles_travel_but_originals_and_other_kinds_of_file_do_not() {
    let file =
        |media_type: &str| Some(Encoded { media_type: media_type.into(), bytes: vec![1, 2, 3].into() });
    let deck = |tile, source| {
        let face = StoredCard {
            tile,
            source,
            back: Some(Box::new(StoredCard::word("猫"))),
            ..StoredCard::word("cat")
        };
        StoredDeck::new(String::new(), 0, "Pets".into(), Languages::default(), vec![face])
    };
    assert_eq!(
        unpack(&pack(&deck(file("image/webp"), file("image/jpeg")))),
        Ok(deck(file("image/webp"), None))
    );
    assert_eq!(unpack(&pack(&deck(file("image/svg+xml"), None))), Err(ThemeError::Damaged));
}
