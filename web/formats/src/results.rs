//! A finished game.

use lianlian::Millis;
use serde::{Deserialize, Serialize};

use crate::games::{AnyGame, Score};
use crate::ranking::Ranking;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: String,
    /// Games with the same ranking compete for one best result.
    pub ranking: String,
    /// When it ended, in Unix milliseconds.
    pub at: Millis,
    pub won: bool,
    pub helped: bool,
    pub time: Millis,
    /// Link's points, Memory's picks, the pairs of a battle, or Match's cards without a miss.
    pub score: u64,
    /// The Journey's stars, the boards of an Endless run, Match's cards, or the picks that perfect memory needs; otherwise 0.
    pub mark: u64,
    /// The options that deal it again, as in its address; or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub deal: String,
    /// For a round whose time compares with its deck's others, a name that they share; or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub deck: String,
    /// Whether it was no first try: a deal seen before, or the Daily of a past day. It is then not ranked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// Whether it was left unfinished, and not lost in play.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub given_up: bool,
    /// In a race in a room, or in a battle, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<u8>,
    /// Whether it is a race that was finished, and for which the room gave no place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undecided: bool,
    /// Where players take turns, each in the order of their seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<PlayerScore>,
    /// The id of the loss that this game went on from, and counts in place of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub continues: Option<String>,
    /// For the answer to a challenge, the reply to send, without the player's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerScore {
    /// Empty if none was given.
    pub name: String,
    pub pairs: u8,
}

impl Outcome {
    /// Whether it is neither a win nor a loss. Release 1.1.0 marked every finished race as won, and kept no place.
    pub fn is_undecided(&self) -> bool {
        let is_race = || matches!(Ranking::parse(&self.ranking), Some(Ranking::Room(_)));
        self.undecided || self.won && self.place.is_none() && is_race()
    }

    /// A game that is not over counts as given up.
    pub fn of(game: &AnyGame, id: String, now: Millis) -> Self {
        let Score { won, helped, score, mark, place } = game.result(now);
        Self {
            id,
            ranking: game.ranking().to_string(),
            at: now,
            won,
            helped,
            time: game.elapsed(now),
            score,
            mark,
            place,
            given_up: !game.phase(now).is_over(),
            ..Self::default()
        }
    }
}
