//! What options, decks and players are called.

use lianlian::link::{Difficulty, Preset, Shift};
use lianlian::memory::Strength;
use lianlian_locales::{Text, t};
use lianlian_model::common::player::Player;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::decks::starters::Starter;
use lianlian_model::settings::Preferences;
use lianlian_scene::Picture;

pub fn shift(text: &Text, shift: Shift) -> String {
    match shift {
        Shift::Down => t!(text, "shift-down"),
        Shift::Up => t!(text, "shift-up"),
        Shift::Left => t!(text, "shift-left"),
        Shift::Right => t!(text, "shift-right"),
        Shift::SplitVertical => t!(text, "shift-split-vertical"),
        Shift::SplitHorizontal => t!(text, "shift-split-horizontal"),
        Shift::MeetVertical => t!(text, "shift-meet-vertical"),
        Shift::MeetHorizontal => t!(text, "shift-meet-horizontal"),
        Shift::ShearHorizontal => t!(text, "shift-shear-horizontal"),
        Shift::ShearVertical => t!(text, "shift-shear-vertical"),
        Shift::Corners => t!(text, "shift-corners"),
        Shift::Centre => t!(text, "shift-centre"),
        _ => t!(text, "shift-none"),
    }
}

pub fn preset(text: &Text, preset: Preset) -> String {
    match preset {
        Preset::Classic => t!(text, "board-classic"),
        Preset::Full => t!(text, "board-full"),
        Preset::ShisenSmall => t!(text, "board-small"),
        Preset::ShisenLarge => t!(text, "board-large"),
        Preset::ShisenHuge => t!(text, "board-huge"),
        _ => t!(text, "board-shisen"),
    }
}

pub fn difficulty(text: &Text, difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => t!(text, "easy"),
        Difficulty::Hard => t!(text, "hard"),
        _ => t!(text, "normal"),
    }
}

pub fn strength(text: &Text, strength: Strength) -> String {
    match strength {
        Strength::Forgetful => t!(text, "forgetful"),
        Strength::Sharp => t!(text, "sharp"),
        _ => t!(text, "perfect"),
    }
}

pub fn deck(text: &Text, title: &DeckTitle) -> String {
    title.name.clone().unwrap_or_else(|| match title.id {
        DeckId::Stickers => t!(text, "stickers"),
        DeckId::Nature => t!(text, "nature"),
        DeckId::Mahjong => t!(text, "mahjong"),
        DeckId::Numbers => t!(text, "numbers"),
        DeckId::Starter(Starter::Words) => t!(text, "starter-words"),
        DeckId::Starter(Starter::Tables) => t!(text, "starter-tables"),
        DeckId::Starter(Starter::Animals) => t!(text, "starter-animals"),
        _ => t!(text, "a-deck"),
    })
}

/// What a screen reader says.
pub fn picture(text: &Text, picture: &Picture) -> String {
    match picture.bare() {
        Picture::Image(image) if !image.is_photo => text.tile(&image.name),
        Picture::Heard(_) => t!(text, "a-sound"),
        _ => picture.name(),
    }
}

pub fn unit(text: &Text, name: &str) -> String {
    if name.is_empty() { t!(text, "no-unit") } else { name.into() }
}

pub fn number(text: &Text, number: u64) -> String {
    t!(text, "number", number = number)
}

/// A player who gave no name is called after their token.
pub fn seat(text: &Text, seat: usize) -> String {
    match seat {
        0 => t!(text, "star"),
        1 => t!(text, "heart"),
        2 => t!(text, "moon"),
        _ => t!(text, "tree"),
    }
}

pub fn player(text: &Text, player: Player, preferences: &Preferences) -> String {
    match player {
        Player::You => t!(text, "you"),
        Player::Computer => t!(text, "computer"),
        Player::Seat(number) => named(text, number.into(), &preferences.name_of(player)),
    }
}

pub fn named(text: &Text, place: usize, name: &str) -> String {
    if name.is_empty() { seat(text, place) } else { name.into() }
}

pub fn sentences(text: &Text, parts: impl IntoIterator<Item = String>) -> String {
    parts
        .into_iter()
        .reduce(|first, second| t!(text, "sentences", first = first, second = second))
        .unwrap_or_default()
}
