//! A deck, whole, as the text of a link. `docs/formats.md` describes it.

use std::collections::HashSet;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::cards::{Card, Deck, MAX_CARDS, MAX_NAME, MAX_SIDE, clipped, tidy};
use super::identity::{Identity, MAX_UNITS, Revisions};
use crate::cause::OrLog;

const VERSION: u8 = 2;
/// Firefox opens no longer address.
pub const MAX_LENGTH: usize = 1_000_000;
/// Of a whole address. Discord, for one, takes no longer message.
pub const LONGEST_FOR_CHAT: usize = 2000;
/// This fills a QR code of 97 × 97 squares. With more, a phone must come close to the wall.
pub const LONGEST_FOR_WALL: usize = 858;
/// The largest deck, with four bytes to each character.
const MAX_UNPACKED: usize = (MAX_CARDS + 1) * 4 * (3 * MAX_SIDE + 4 * MAX_NAME);
const MAX_TAG: usize = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is cut off")]
    Cut,
    #[error("the link is damaged")]
    Damaged,
    #[error("the link comes from a newer version of Lianlian")]
    Newer,
    #[error("the deck is too long for a link")]
    TooLarge,
}

/// What follows `#/d/`. Sounds are left out.
pub fn write(deck: &Deck) -> Result<String, LinkError> {
    let packed = compress_to_vec_zlib(text_of(deck).as_bytes(), 9);
    let data = BASE64_URL_SAFE_NO_PAD.encode([vec![VERSION], packed].concat());
    if data.len() > MAX_LENGTH { Err(LinkError::TooLarge) } else { Ok(data) }
}

fn text_of(deck: &Deck) -> String {
    let line = |fields: &[&str]| fields.join("\t").trim_end_matches('\t').to_owned();
    let [front, back] = deck.languages.each_ref().map(|tag| language(tag));
    let none = Revisions::new();
    let (id, revisions) =
        deck.identity.as_ref().map_or(("", &none), |identity| (&identity.id, &identity.revisions));
    let unit_line = |unit: &str, revision: Option<&u64>| {
        format!("\t{}", line(&[&tidy(unit), &revision.map(u64::to_string).unwrap_or_default()]))
    };
    let mut lines = vec![line(&[&tidy(&deck.name), front, back, id])];
    let (mut unit, mut named) = ("", HashSet::new());
    for card in &deck.cards {
        let revision = revisions.get(&card.unit).filter(|_| named.insert(&card.unit));
        if card.unit != unit || revision.is_some() {
            unit = &card.unit;
            lines.push(unit_line(unit, revision));
        }
        let back = card.back.as_deref().unwrap_or_default();
        lines.push(line(&[&tidy(&card.front), &tidy(back), &tidy(&card.note)]));
    }
    let removed = revisions.iter().filter(|(unit, _)| !named.contains(unit));
    lines.extend(removed.map(|(unit, revision)| unit_line(unit, Some(revision))));
    lines.join("\n")
}

pub fn read(data: &str) -> Result<Deck, LinkError> {
    if data.len() > MAX_LENGTH {
        return Err(LinkError::TooLarge);
    }
    // A cut may fall within a group of four letters.
    let whole_groups = || BASE64_URL_SAFE_NO_PAD.decode(&data.as_bytes()[..data.len() / 4 * 4]);
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(data).or_else(|_| whole_groups()).or_log(LinkError::Damaged)?;
    let packed = match bytes.split_first() {
        Some((1..=VERSION, packed)) => packed,
        // The last version whose links begin with A; anything else is no link of ours.
        Some((3, _)) => return Err(LinkError::Newer),
        Some(_) => return Err(LinkError::Damaged),
        None => return Err(LinkError::Cut),
    };
    let text =
        decompress_to_vec_zlib_with_limit(packed, MAX_UNPACKED).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            TINFLStatus::FailedCannotMakeProgress => LinkError::Cut,
            _ => LinkError::Damaged,
        })?;
    parse(str::from_utf8(&text).or_log(LinkError::Damaged)?)
}

/// The text inside a link. Version 1 is the same, without an id, units or notes.
pub fn parse(text: &str) -> Result<Deck, LinkError> {
    let mut lines = text.split('\n');
    let [name, front_tag, back_tag, id] = fields(lines.next().unwrap_or_default());
    let (mut cards, mut unit, mut revisions) = (Vec::new(), String::new(), Revisions::new());
    for line in lines {
        if let Some(line) = line.strip_prefix('\t') {
            let [name, revision] = fields(line);
            unit = clipped(name, MAX_NAME);
            if !revision.is_empty() {
                revisions.insert(unit.clone(), revision.parse().or_log(LinkError::Damaged)?);
            }
        } else {
            let [front, back, note] = fields(line);
            let card = Card::new(front, back).ok_or(LinkError::Damaged)?;
            cards.push(Card { note: tidy(note), unit: unit.clone(), ..card });
        }
        if cards.len() > MAX_CARDS || revisions.len() > MAX_UNITS {
            return Err(LinkError::TooLarge);
        }
    }
    if cards.iter().any(Card::is_too_long) {
        return Err(LinkError::TooLarge);
    }
    if cards.is_empty() {
        return Err(LinkError::Damaged);
    }
    let identity = match id {
        "" => None,
        id => Some(Identity::checked(id, revisions).ok_or(LinkError::Damaged)?),
    };
    let languages = [front_tag, back_tag].map(|tag| language(tag).into());
    Ok(Deck { name: clipped(name, MAX_NAME), languages, cards, identity })
}

/// Those that are missing are empty.
fn fields<const COUNT: usize>(line: &str) -> [&str; COUNT] {
    let mut fields = line.split('\t');
    std::array::from_fn(|_| fields.next().unwrap_or_default())
}

/// Without what a chat app took along from the sentence around the link.
pub fn data_in(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter))
        .next()
        .unwrap_or(text)
}

fn language(tag: &str) -> &str {
    if tag.len() <= MAX_TAG && data_in(tag) == tag { tag } else { "" }
}
