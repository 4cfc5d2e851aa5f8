//! Where a game is kept: its address, and the name that saves file it under.

use std::fmt;

use lianlian::Date;
use lianlian::link::Level;
use lianlian_formats::game_kind::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Classic(GameKind),
    Free(GameKind),
    Relaxed(GameKind),
    Daily(GameKind, Date),
    Challenge(GameKind),
    /// The rounds of any deck.
    Deck(GameKind),
    /// No game is saved in it.
    Review,
    Journey(Level),
    Pasted,
    Drawn,
    Endless,
    Battle,
    Sums,
    Together,
    Computer,
}

impl Slot {
    pub fn parse(path: &str) -> Option<Self> {
        let words: Vec<&str> = path.split('/').collect();
        let game = GameKind::parse(words[0])?;
        Some(match (game, &words[1..]) {
            (_, []) => Self::Classic(game),
            (_, ["free"]) => Self::Free(game),
            (_, ["relaxed"]) => Self::Relaxed(game),
            (GameKind::Memory, ["sums", "play"]) => Self::Sums,
            (_, ["challenge"]) => Self::Challenge(game),
            (GameKind::Link, ["pasted"]) => Self::Pasted,
            (GameKind::Link, ["drawn"]) => Self::Drawn,
            (GameKind::Link, ["endless"]) => Self::Endless,
            (GameKind::Link, ["battle"]) => Self::Battle,
            (_, ["deck"]) => Self::Deck(game),
            (_, ["daily", days]) => Self::Daily(game, Date::from_days(days.parse().ok()?)),
            (GameKind::Link, ["journey", level]) => Self::Journey(Level::new(level.parse().ok()?)?),
            (GameKind::Memory, ["together"]) => Self::Together,
            (GameKind::Memory, ["computer"]) => Self::Computer,
            _ => return None,
        })
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Classic(game)
            | Self::Free(game)
            | Self::Relaxed(game)
            | Self::Daily(game, _)
            | Self::Challenge(game)
            | Self::Deck(game) => game,
            Self::Journey(_) | Self::Pasted | Self::Drawn | Self::Endless | Self::Battle => GameKind::Link,
            Self::Sums | Self::Together | Self::Computer => GameKind::Memory,
            Self::Review => GameKind::Match,
        }
    }

    pub fn is_relaxed(self) -> bool {
        matches!(self, Self::Relaxed(_))
    }

    pub fn is_against_computer(self) -> bool {
        matches!(self, Self::Computer | Self::Battle)
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily(..))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game().fmt(f)?;
        match self {
            Self::Classic(_) => Ok(()),
            Self::Free(_) => f.write_str("/free"),
            Self::Relaxed(_) => f.write_str("/relaxed"),
            Self::Sums => f.write_str("/sums/play"),
            Self::Challenge(_) => f.write_str("/challenge"),
            Self::Deck(_) => f.write_str("/deck"),
            Self::Daily(_, date) => write!(f, "/daily/{}", date.days()),
            Self::Journey(level) => write!(f, "/journey/{}", level.number()),
            Self::Review => f.write_str("/review"),
            Self::Pasted => f.write_str("/pasted"),
            Self::Drawn => f.write_str("/drawn"),
            Self::Endless => f.write_str("/endless"),
            Self::Battle => f.write_str("/battle"),
            Self::Together => f.write_str("/together"),
            Self::Computer => f.write_str("/computer"),
        }
    }
}
