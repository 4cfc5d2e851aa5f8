//! A deck, whole, as the text of a link. `docs/formats.md` describes it.

use crate::cause::OrLog;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::cards::{Card, Deck, MAX_CARDS, MAX_NAME, MAX_SIDE, clipped, tidy};

const VERSION: u8 = 1;
/// Firefox opens no longer address.
pub const MAX_LENGTH: usize = 1_000_000;
/// The largest deck, with four bytes to each character.
const MAX_UNPACKED: usize = (MAX_CARDS + 1) * 2 * (4 * MAX_SIDE + 1);
const MAX_TAG: usize = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is cut off or damaged")]
    Damaged,
    #[error("the link comes from a newer version of Lianlian")]
    Newer,
    #[error("the deck is too long for a link")]
    TooLarge,
}

/// What follows `#/d/`.
pub fn write(deck: &Deck) -> Result<String, LinkError> {
    let [front, back] = deck.languages.each_ref().map(|tag| language(tag));
    let mut text = format!("{}\t{front}\t{back}", tidy(&deck.name));
    for Card { front, back } in &deck.cards {
        text.extend(["\n", &tidy(front)]);
        text.extend(back.iter().map(|back| format!("\t{}", tidy(back))));
    }
    let data =
        BASE64_URL_SAFE_NO_PAD.encode([vec![VERSION], compress_to_vec_zlib(text.as_bytes(), 9)].concat());
    if data.len() > MAX_LENGTH { Err(LinkError::TooLarge) } else { Ok(data) }
}

pub fn read(data: &str) -> Result<Deck, LinkError> {
    if data.len() > MAX_LENGTH {
        return Err(LinkError::TooLarge);
    }
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(data).or_log(LinkError::Damaged)?;
    let packed = match bytes.split_first() {
        Some((&VERSION, packed)) => packed,
        // The versions whose links begin with A; anything else is no link of ours.
        Some((2..=3, _)) => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    };
    let text =
        decompress_to_vec_zlib_with_limit(packed, MAX_UNPACKED).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            _ => LinkError::Damaged,
        })?;
    parse(str::from_utf8(&text).or_log(LinkError::Damaged)?)
}

/// The text inside a link: a line with the name and the languages, then a line a card.
pub fn parse(text: &str) -> Result<Deck, LinkError> {
    let mut lines = text.split('\n').map(|line| line.split_once('\t').unwrap_or((line, "")));
    let (name, tags) = lines.next().unwrap_or_default();
    let cards = lines.take(MAX_CARDS + 1).map(|(front, back)| Card::new(front, back));
    let cards: Vec<Card> = cards.collect::<Option<_>>().ok_or(LinkError::Damaged)?;
    if cards.len() > MAX_CARDS || cards.iter().any(Card::is_too_long) {
        return Err(LinkError::TooLarge);
    }
    let languages = [0, 1].map(|side| language(tags.split('\t').nth(side).unwrap_or_default()).into());
    if cards.is_empty() {
        Err(LinkError::Damaged)
    } else {
        Ok(Deck { name: clipped(name, MAX_NAME), languages, cards })
    }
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
