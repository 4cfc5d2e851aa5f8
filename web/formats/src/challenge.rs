//! A challenge to a friend: a built-in theme's id, a dot, and the code of a game that was won.

use lianlian::{CodeError, Millis};

use crate::any_game::{AnyGame, Phase};

/// What stands between the page's address and a challenge, in a link.
pub const ROUTE: &str = "#/c/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub theme: String,
    pub code: String,
    pub game: AnyGame,
}

pub fn write(theme: &str, game: &AnyGame, now: Millis) -> String {
    [theme, ".", &game.share(now)].concat()
}

/// A whole link, or one that mail has wrapped or quoted, reads as the bare text does.
pub fn read(text: &str) -> Result<Challenge, CodeError> {
    let text: String = text.split_whitespace().collect();
    let is_noise = |character: char| !character.is_ascii_alphanumeric() && !"-_".contains(character);
    let text = text.rsplit(ROUTE).next().unwrap_or(&text).trim_matches(is_noise);
    let (theme, code) = text.rsplit_once('.').unwrap_or(("", text));
    let game = AnyGame::load(code)?;
    if !game.is_solo() || game.phase(0) != Phase::Won {
        return Err(CodeError::Illegal);
    }
    Ok(Challenge { theme: theme.into(), code: code.into(), game })
}
