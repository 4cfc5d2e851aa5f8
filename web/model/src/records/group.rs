//! The kinds of game that the records tell apart, and what each is judged by.

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;
use serde::{Deserialize, Serialize};

const JOURNEY: &str = "link/journey";

/// The games that one card of the records is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Group {
    Ranked(Ranking),
    /// Whatever their date.
    Dailies(GameKind),
    /// Whatever their level.
    Journey,
    /// A ranking that only a later release knows, by its name.
    Unknown(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Time,
    Score,
    /// By how many pairs the winner, or the player against the computer, was ahead.
    Lead,
    /// Those of an Endless run. Points settle a tie.
    Boards,
}

impl From<String> for Group {
    fn from(name: String) -> Self {
        Self::named(&name)
    }
}

impl From<Group> for String {
    fn from(group: Group) -> Self {
        group.name()
    }
}

impl Group {
    /// By its own name, or that of a ranking in it.
    pub fn named(name: &str) -> Self {
        match (Ranking::parse(name), name.strip_suffix("/daily").and_then(GameKind::parse)) {
            (Some(Ranking::Daily(game, _)), _) | (_, Some(game)) => Self::Dailies(game),
            (Some(Ranking::Journey(_)), _) => Self::Journey,
            (Some(ranking), _) => Self::Ranked(ranking),
            _ if name == JOURNEY => Self::Journey,
            _ => Self::Unknown(name.into()),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Ranked(ranking) => ranking.to_string(),
            Self::Dailies(game) => format!("{game}/daily"),
            Self::Journey => JOURNEY.into(),
            Self::Unknown(name) => name.clone(),
        }
    }

    pub fn game(&self) -> Option<GameKind> {
        match *self {
            Self::Ranked(ranking) => Some(ranking.game()),
            Self::Dailies(game) => Some(game),
            Self::Journey => Some(GameKind::Link),
            Self::Unknown(_) => None,
        }
    }

    /// `None` where games are only counted: Relaxed has no clock, and one deck's round says nothing of another's.
    pub fn measure(&self) -> Option<Measure> {
        match self {
            Self::Ranked(Ranking::Relaxed(_) | Ranking::Deck(_) | Ranking::Review) => None,
            Self::Ranked(Ranking::Together(_) | Ranking::Computer(..)) => Some(Measure::Lead),
            Self::Ranked(Ranking::Endless) => Some(Measure::Boards),
            Self::Journey => Some(Measure::Score),
            _ => Some(Measure::Time),
        }
    }

    /// Whether its games are on boards alike enough for a best and a top ten.
    pub fn is_comparable(&self) -> bool {
        !matches!(self, Self::Ranked(Ranking::Pasted | Ranking::Room(_) | Ranking::Challenge(_, None)))
    }

    /// A result by this group's measure. A lead may be negative.
    pub fn value(&self, outcome: &Outcome) -> Option<i64> {
        let mut pairs: Vec<i64> = outcome.players.iter().map(|player| player.pairs.into()).collect();
        match self.measure().filter(|_| self.is_comparable())? {
            Measure::Time => outcome.time.try_into().ok().filter(|_| outcome.won),
            Measure::Score => outcome.score.try_into().ok().filter(|_| outcome.won),
            Measure::Boards => outcome.mark.try_into().ok(),
            Measure::Lead => {
                if self.is_together() {
                    pairs.sort_unstable_by_key(|pairs| -pairs);
                }
                // One who gave up while ahead has no lead to show.
                Some(pairs.first()? - pairs.get(1)?).filter(|&lead| outcome.won || lead <= 0)
            }
        }
    }

    pub fn is_together(&self) -> bool {
        matches!(self, Self::Ranked(Ranking::Together(_)))
    }

    pub(super) fn order(&self) -> u8 {
        match self {
            Self::Ranked(Ranking::Classic(_)) => 0,
            Self::Dailies(_) => 1,
            Self::Journey => 2,
            _ => 3,
        }
    }
}
