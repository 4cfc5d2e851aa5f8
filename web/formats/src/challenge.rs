//! A challenge to a friend, and the reply to one. `docs/formats.md` describes the text.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use lianlian::cause::OrLog;
use lianlian::deck::link::{self, LinkError};
use lianlian::room::{limits, player_name};
use lianlian::{CodeError, Millis};

use crate::games::{AnyGame, Phase};
use crate::wrapped_text::WrappedText;

/// The built-in themes. Every challenge begins with one of them, or with `CARDS`.
pub const THEMES: [&str; 4] = ["numbers", "stickers", "nature", "mahjong"];
/// A dot and a deck's link data follow it.
pub const CARDS: &str = "deck";
pub const MAX_NAME: usize = limits::NAME;
const NAMED: &str = "by.";
const REPLY: &str = "vs.";
const FIRST_TRY: char = 'n';
const PRACTICE: char = 'p';
/// How many places in a message are tried.
const MAX_STARTS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub theme: String,
    pub challenger: Entry,
    /// The same board, played to its end by whoever was challenged.
    pub reply: Option<Entry>,
}

/// One player's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub signature: Signature,
    pub code: String,
    pub game: AnyGame,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature {
    /// Empty if none was given.
    pub name: String,
    /// Whether the player had seen the board before.
    pub is_practice: bool,
}

/// A challenge or a reply that lacks only its sender's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsigned {
    pub theme: String,
    pub code: String,
    pub is_practice: bool,
    /// For a reply, the challenger and their code.
    pub answers: Option<(Signature, String)>,
}

impl Unsigned {
    pub fn signed(&self, name: &str) -> String {
        let Self { theme, code, is_practice, answers } = self;
        let mine = Signature { name: name.into(), is_practice: *is_practice }.field();
        match answers {
            Some((theirs, first)) => format!("{theme}.{REPLY}{}.{mine}.{first}.{code}", theirs.field()),
            None if name.trim().is_empty() && !is_practice => format!("{theme}.{code}"),
            None => format!("{theme}.{NAMED}{mine}.{code}"),
        }
    }
}

impl Challenge {
    /// Its reply, to be signed and sent again.
    pub fn into_reply(self) -> Option<Unsigned> {
        let Self { theme, challenger, reply } = self;
        let Entry { signature, code, .. } = reply?;
        let answers = Some((challenger.signature, challenger.code));
        Some(Unsigned { theme, code, is_practice: signature.is_practice, answers })
    }
}

impl Signature {
    /// The letter in front also keeps an empty name from making two dots.
    fn field(&self) -> String {
        let lead = if self.is_practice { PRACTICE } else { FIRST_TRY };
        format!("{lead}{}", BASE64_URL_SAFE_NO_PAD.encode(player_name(&self.name)))
    }

    fn read(field: &str) -> Result<Self, CodeError> {
        let encoded = field.strip_prefix([FIRST_TRY, PRACTICE]).ok_or(CodeError::Damaged)?;
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(encoded).or_log(CodeError::Damaged)?;
        let name = String::from_utf8(bytes).or_log(CodeError::Damaged)?;
        Ok(Self { name: player_name(&name), is_practice: field.starts_with(PRACTICE) })
    }
}

pub fn write(theme: &str, game: &AnyGame, now: Millis) -> String {
    Unsigned { theme: theme.into(), code: game.share(now), is_practice: false, answers: None }.signed("")
}

/// Finds a challenge in a message, be it a link, wrapped, quoted, or among other words.
pub fn read(text: &str) -> Result<Challenge, CodeError> {
    let message = WrappedText::new(text);
    let after = |theme: &'static str| message.after(theme).map(move |start| (theme, start));
    let with_cards = |start: usize| {
        message
            .fields(start - CARDS.len() - 1)
            .map(|([_, _], end)| (message.between(start - CARDS.len() - 1, end - 1), end))
    };
    let looks_right =
        |&(_, start): &(&str, usize)| [NAMED, REPLY, "A"].iter().any(|lead| message.has(start, lead));
    let carried =
        message.after(CARDS).filter(|&start| message.has(start, "A")).take(MAX_STARTS).filter_map(with_cards);
    let mut starts: Vec<_> =
        THEMES.into_iter().flat_map(after).chain(carried).filter(looks_right).take(MAX_STARTS).collect();
    // A mail may quote the challenge below the reply.
    starts.sort_unstable_by_key(|&(_, start)| (!message.has(start, REPLY), start));
    match starts.first() {
        None => starts.extend(message.words_with("A").take(MAX_STARTS).map(|start| ("", start))),
        Some(&(_, start)) if message.has(start, REPLY) => {
            starts.retain(|&(_, start)| message.has(start, REPLY))
        }
        Some(_) => {}
    }
    let mut readings = starts.into_iter().map(|(theme, start)| read_at(&message, theme, start));
    readings.find(|reading| !matches!(reading, Err(CodeError::Damaged))).unwrap_or(Err(CodeError::Damaged))
}

fn read_at(message: &WrappedText, theme: &str, start: usize) -> Result<Challenge, CodeError> {
    if let Some((_, data)) = theme.split_once('.') {
        link::read(data)
            .map_err(|error| if error == LinkError::Newer { CodeError::Newer } else { CodeError::Damaged })?;
    }
    let entry = |signature, (code, game)| Entry { signature, code, game };
    let (challenger, reply) = if message.has(start, REPLY) {
        let ([_, sender, replier, first], last) = message.fields(start).ok_or(CodeError::Damaged)?;
        let reply = entry(Signature::read(replier)?, last_game(message, last)?);
        (entry(Signature::read(sender)?, (first.into(), AnyGame::load(first)?)), Some(reply))
    } else if message.has(start, NAMED) {
        let ([_, sender], last) = message.fields(start).ok_or(CodeError::Damaged)?;
        (entry(Signature::read(sender)?, last_game(message, last)?), None)
    } else {
        (entry(Signature::default(), last_game(message, start)?), None)
    };
    let game = &challenger.game;
    let answers_it =
        |reply: &Entry| reply.game.phase(0).is_over() && reply.game.deal_code() == game.deal_code();
    if !game.is_solo() || game.phase(0) != Phase::Won || !reply.as_ref().is_none_or(answers_it) {
        return Err(CodeError::Illegal);
    }
    Ok(Challenge { theme: theme.into(), challenger, reply })
}

/// Only its checksum tells where a code ends and the next word begins.
fn last_game(message: &WrappedText, start: usize) -> Result<(String, AnyGame), CodeError> {
    let mut games = message.runs(start).map(|code| Ok((code.into(), AnyGame::load(code)?)));
    games.find(|game| !matches!(game, Err(CodeError::Damaged))).unwrap_or(Err(CodeError::Damaged))
}
