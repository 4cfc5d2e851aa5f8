//! What is said of teams, reports and homework.

use lianlian_formats::report::{Report, Source};
use lianlian_locales::{Text, t};
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::reports::Heading;

use super::names;

/// Built-in tiles whose names are no insult in any of the languages.
const GIVEN_NAMES: [&str; 16] = [
    "panda",
    "cat",
    "rabbit",
    "fox",
    "penguin",
    "lion",
    "owl",
    "bee",
    "butterfly",
    "octopus",
    "crab",
    "apple",
    "lemon",
    "kiwi",
    "pineapple",
    "avocado",
];
/// More would be no title.
const MOST_UNITS_NAMED: usize = 3;

pub fn given_names(text: &Text) -> Vec<String> {
    GIVEN_NAMES.map(|name| text.tile(name)).into()
}

pub fn team(text: &Text, team: u8) -> String {
    t!(text, "team-name", number = team)
}

pub fn tenths(text: &Text, tenths: usize) -> String {
    t!(text, "number", number = tenths as f64 / 10.0)
}

pub fn deck_with_units(text: &Text, title: &DeckTitle, units: &[String]) -> String {
    let named = if units.len() <= MOST_UNITS_NAMED { units } else { &[] };
    [&[names::deck(text, title)], named].concat().join(" · ")
}

pub fn report_title(text: &Text, report: &Report) -> String {
    let id = DeckId::parse(&report.theme).unwrap_or(DeckId::Edition);
    let name = Some(report.name.clone()).filter(|name| !name.is_empty());
    deck_with_units(text, &DeckTitle { id, name }, &report.units)
}

pub fn report_kind(text: &Text, report: &Report) -> String {
    match report.source {
        Source::Class { .. } => t!(text, "class-game"),
        Source::Race { .. } => t!(text, "round-in-a-room"),
        Source::Homework { .. } => t!(text, "homework"),
    }
}

pub fn heading(text: &Text, heading: Heading) -> String {
    match heading {
        Heading::Name => t!(text, "name"),
        Heading::Team => t!(text, "team"),
        Heading::Points => t!(text, "heading-points"),
        Heading::Pairs => t!(text, "heading-pairs"),
        Heading::CardsDone => t!(text, "heading-cards-done"),
        Heading::Right => t!(text, "heading-right"),
        Heading::Misses => t!(text, "heading-misses"),
        Heading::Missed => t!(text, "heading-missed"),
        Heading::MixUps => t!(text, "heading-mix-ups"),
    }
}
