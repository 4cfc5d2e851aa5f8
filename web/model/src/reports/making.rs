//! Beginning a report.

use lianlian::Millis;
use lianlian_formats::answers::Wording;
use lianlian_formats::report::{Report, Source};
use lianlian_scene::Picture;

use crate::decks::cards::{Card, Deck};

/// With no pupil yet. `cards` are those of `deck` that are asked for, by face from 1.
pub(crate) fn blank(id: String, at: Millis, source: Source, deck: &Deck, cards: &[Card]) -> Report {
    let wording =
        |card: &Card| Wording(card.front.name(), card.back.as_ref().map(Picture::name).unwrap_or_default());
    Report {
        id,
        at,
        source,
        name: deck.name.clone(),
        theme: String::new(),
        units: deck.units().into_iter().filter(|unit| !unit.is_empty()).map(String::from).collect(),
        cards: cards.iter().map(wording).collect(),
        has_pictures: cards.iter().any(Card::has_picture),
        pupils: Vec::new(),
    }
}
