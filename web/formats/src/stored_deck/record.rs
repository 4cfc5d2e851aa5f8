//! The record's layout, as `docs/formats.md` has it. It borrows, so that writing copies no picture.

use std::borrow::Cow;

use lianlian::deck::identity::{Identity, Revisions};
use lianlian::deck::{Card, Deck, Languages, Sound, Sounds};
use serde::{Deserialize, Serialize, Serializer};

use super::{Crop, Encoded, StoredDeck, StoredSide, VERSION};

#[derive(Serialize, Deserialize)]
pub struct DeckRecord<'a> {
    id: Cow<'a, str>,
    version: u32,
    #[serde(default)]
    at: u64,
    #[serde(default)]
    history: Cow<'a, [u64]>,
    #[serde(default)]
    revisions: Vec<(String, u64)>,
    #[serde(default)]
    received: Vec<(String, u64)>,
    name: Cow<'a, str>,
    #[serde(default)]
    languages: Cow<'a, Languages>,
    faces: Vec<SideRecord<'a>>,
}

/// A front has its card's back, note and unit inside it.
#[derive(Serialize, Deserialize)]
struct SideRecord<'a> {
    name: Cow<'a, str>,
    tile: Option<Cow<'a, Encoded>>,
    source: Option<Cow<'a, Encoded>>,
    crop: Option<Crop>,
    thumbnail: Option<Cow<'a, [u8]>>,
    sound: Option<Sound>,
    back: Option<Box<SideRecord<'a>>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    unit: String,
}

impl<'a> From<&'a StoredSide> for SideRecord<'a> {
    fn from(side: &'a StoredSide) -> Self {
        Self {
            name: Cow::Borrowed(&side.name),
            tile: side.tile.as_ref().map(Cow::Borrowed),
            source: side.source.as_ref().map(Cow::Borrowed),
            crop: side.crop,
            thumbnail: side.thumbnail.as_deref().map(Cow::Borrowed),
            sound: None,
            back: None,
            note: String::new(),
            unit: String::new(),
        }
    }
}

impl From<SideRecord<'_>> for StoredSide {
    fn from(record: SideRecord) -> Self {
        Self {
            name: record.name.into_owned(),
            tile: record.tile.map(Cow::into_owned),
            source: record.source.map(Cow::into_owned),
            crop: record.crop,
            thumbnail: record.thumbnail.map(Cow::into_owned),
        }
    }
}

impl From<DeckRecord<'_>> for StoredDeck {
    fn from(record: DeckRecord) -> Self {
        let card = |mut front: SideRecord| {
            let mut back = front.back.take().map(|back| *back);
            let sounds =
                Sounds { front: front.sound.take(), back: back.as_mut().and_then(|back| back.sound.take()) };
            let (note, unit) = (std::mem::take(&mut front.note), std::mem::take(&mut front.unit));
            Card { front, back, note, unit, sounds }.map(StoredSide::from)
        };
        let deck = Deck {
            name: record.name.into_owned(),
            languages: record.languages.into_owned(),
            cards: record.faces.into_iter().map(card).collect(),
            identity: Some(Identity { id: String::new(), revisions: record.revisions.into_iter().collect() }),
        };
        let received = record.received.into_iter().collect();
        Self::restored(record.id.into_owned(), record.at, record.history.into_owned(), received, deck)
    }
}

impl Serialize for StoredDeck {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cards = self.deck.cards.iter().map(|card| card.as_ref().map(SideRecord::from));
        let faces = cards.map(|Card { front, back, note, unit, sounds }| {
            let back = back.map(|back| Box::new(SideRecord { sound: sounds.back, ..back }));
            SideRecord { sound: sounds.front, back, note, unit, ..front }
        });
        let pairs = |revisions: &Revisions| revisions.clone().into_iter().collect();
        let record = DeckRecord {
            id: Cow::Borrowed(&self.id),
            version: VERSION,
            at: self.at,
            history: Cow::Borrowed(&self.history),
            revisions: pairs(&self.revisions),
            received: pairs(&self.received),
            name: Cow::Borrowed(&self.deck.name),
            languages: Cow::Borrowed(&self.deck.languages),
            faces: faces.collect(),
        };
        record.serialize(serializer)
    }
}
