//! Beginning a report.

use lianlian::Millis;
use lianlian_formats::answers::Wording;
use lianlian_formats::homework::Homework;
use lianlian_formats::report::{Report, Source};
use lianlian_scene::Picture;

use crate::decks::cards::{self, Card, Deck};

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
        units: unit_names(deck),
        cards: cards.iter().map(wording).collect(),
        has_pictures: cards.iter().any(Card::has_picture),
        pupils: Vec::new(),
    }
}

pub(crate) fn of_homework(homework: &Homework, at: Millis) -> Report {
    let deck = cards::from_text(homework.deck.clone());
    let source = Source::Homework { link: homework.to_string(), goal: homework.goal };
    blank(Report::id_of_homework(homework.id), at, source, &deck, &deck.at(&homework.cards))
}

pub(crate) fn unit_names(deck: &Deck) -> Vec<String> {
    deck.units().into_iter().filter(|unit| !unit.is_empty()).map(String::from).collect()
}
