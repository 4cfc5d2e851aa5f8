//! A challenge to a friend, and the reply to one. `docs/formats.md` describes the text.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use lianlian::deck::link::{self, LinkError};
use lianlian::{CodeError, Millis};

use crate::any_game::{AnyGame, Phase};
use crate::letter::Letter;

/// The built-in themes. Every challenge begins with one of them, or with `CARDS`.
pub const THEMES: [&str; 4] = ["numbers", "stickers", "nature", "mahjong"];
/// A dot and a deck's link data follow it.
pub const CARDS: &str = "deck";
pub const MAX_NAME: usize = 20;
const NAMED: &str = "by.";
const REPLY: &str = "vs.";
/// How many places in a message are tried.
const MAX_STARTS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub theme: String,
    /// The sender's, or empty.
    pub name: String,
    pub code: String,
    pub game: AnyGame,
    pub reply: Option<Reply>,
}

/// The same board, played to its end by whoever was challenged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub name: String,
    pub game: AnyGame,
}

/// A challenge or a reply that lacks only its sender's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsigned {
    pub theme: String,
    pub code: String,
    /// For a reply, the challenger's name and code.
    pub answers: Option<(String, String)>,
}

impl Unsigned {
    pub fn signed(&self, name: &str) -> String {
        let (Self { theme, code, answers }, mine) = (self, name_field(name));
        match answers {
            Some((name, first)) => format!("{theme}.{REPLY}{}.{mine}.{first}.{code}", name_field(name)),
            None if name.trim().is_empty() => format!("{theme}.{code}"),
            None => format!("{theme}.{NAMED}{mine}.{code}"),
        }
    }
}

pub fn write(theme: &str, game: &AnyGame, now: Millis) -> String {
    Unsigned { theme: theme.into(), code: game.share(now), answers: None }.signed("")
}

/// Finds a challenge in a message, be it a link, wrapped, quoted, or among other words.
pub fn read(text: &str) -> Result<Challenge, CodeError> {
    let letter = Letter::new(text);
    let after = |theme: &'static str| letter.after(theme).map(move |start| (theme, start));
    let with_cards = |start: usize| {
        letter
            .fields(start - CARDS.len() - 1)
            .map(|([_, _], end)| (letter.between(start - CARDS.len() - 1, end - 1), end))
    };
    let looks_right =
        |&(_, start): &(&str, usize)| [NAMED, REPLY, "A"].iter().any(|lead| letter.has(start, lead));
    let carried =
        letter.after(CARDS).filter(|&start| letter.has(start, "A")).take(MAX_STARTS).filter_map(with_cards);
    let mut starts: Vec<_> =
        THEMES.into_iter().flat_map(after).chain(carried).filter(looks_right).take(MAX_STARTS).collect();
    // A mail may quote the challenge below the reply.
    starts.sort_by_key(|&(_, start)| (!letter.has(start, REPLY), start));
    match starts.first() {
        None => starts.extend(letter.words_with("A").take(MAX_STARTS).map(|start| ("", start))),
        Some(&(_, start)) if letter.has(start, REPLY) => {
            starts.retain(|&(_, start)| letter.has(start, REPLY))
        }
        Some(_) => {}
    }
    let mut readings = starts.into_iter().map(|(theme, start)| read_at(&letter, theme, start));
    readings.find(|reading| !matches!(reading, Err(CodeError::Damaged))).unwrap_or(Err(CodeError::Damaged))
}

fn read_at(letter: &Letter, theme: &str, start: usize) -> Result<Challenge, CodeError> {
    if let Some((_, data)) = theme.split_once('.') {
        link::read(data)
            .map_err(|error| if error == LinkError::Newer { CodeError::Newer } else { CodeError::Damaged })?;
    }
    let (name, (code, game), reply) = if letter.has(start, REPLY) {
        let ([_, name, replier, first], last) = letter.fields(start).ok_or(CodeError::Damaged)?;
        let reply = Reply { name: name_in(replier)?, game: last_game(letter, last)?.1 };
        (name_in(name)?, (first.into(), AnyGame::load(first)?), Some(reply))
    } else if letter.has(start, NAMED) {
        let ([_, name], last) = letter.fields(start).ok_or(CodeError::Damaged)?;
        (name_in(name)?, last_game(letter, last)?, None)
    } else {
        (String::new(), last_game(letter, start)?, None)
    };
    let answers_it = |reply: &Reply| reply.game.phase(0).is_over() && reply.game.deal() == game.deal();
    if !game.is_solo() || game.phase(0) != Phase::Won || !reply.as_ref().is_none_or(answers_it) {
        return Err(CodeError::Illegal);
    }
    Ok(Challenge { theme: theme.into(), name, code, game, reply })
}

/// Only its checksum tells where a code ends and the next word begins.
fn last_game(letter: &Letter, start: usize) -> Result<(String, AnyGame), CodeError> {
    let mut games = letter.runs(start).map(|code| Ok((code.into(), AnyGame::load(code)?)));
    games.find(|game| !matches!(game, Err(CodeError::Damaged))).unwrap_or(Err(CodeError::Damaged))
}

/// The letter in front keeps an empty name from making two dots.
fn name_field(name: &str) -> String {
    format!("n{}", BASE64_URL_SAFE_NO_PAD.encode(tidy(name)))
}

fn name_in(field: &str) -> Result<String, CodeError> {
    let bytes = field.strip_prefix('n').and_then(|name| BASE64_URL_SAFE_NO_PAD.decode(name).ok());
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).map(|name| tidy(&name)).ok_or(CodeError::Damaged)
}

/// Without what would reorder the sentence around it.
fn tidy(name: &str) -> String {
    let steers = |letter: &char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    name.trim().chars().filter(|letter| !steers(letter)).take(MAX_NAME).collect()
}
