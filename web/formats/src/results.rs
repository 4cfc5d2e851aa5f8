//! Finished games, and the statistics that follow from them.

use lianlian::{Date, Millis, link};
use serde::{Deserialize, Serialize};

use crate::any_game::{AnyGame, Phase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: String,
    /// Games with the same ranking compete for one best result.
    pub ranking: String,
    /// When it ended, in Unix milliseconds.
    pub at: Millis,
    pub won: bool,
    pub helped: bool,
    pub time: Millis,
    /// Link's points, or Memory's picks.
    pub score: u64,
    /// The Journey's stars, or the picks that perfect memory needs; otherwise 0.
    pub mark: u64,
}

impl Outcome {
    /// A game that is not over counts as given up.
    pub fn of(game: &AnyGame, challenge: bool, id: String, now: Millis) -> Self {
        let (won, helped, score, mark) = match game {
            AnyGame::Link(link) => (
                game.phase(now) == Phase::Won,
                link.is_assisted(),
                link.score().into(),
                link.stars().unwrap_or(0).into(),
            ),
            AnyGame::Memory(memory) => (
                memory.is_won(),
                memory.is_assisted(),
                memory.picks().len() as u64,
                memory.review().map_or(0, |review| review.perfect_picks as u64),
            ),
        };
        Self {
            id,
            ranking: game.ranking().or_challenge(challenge).to_string(),
            at: now,
            won,
            helped,
            time: game.elapsed(now),
            score,
            mark,
        }
    }
}

/// The fastest win of a ranking. Games with help are ranked apart.
pub fn best<'a>(outcomes: impl Iterator<Item = &'a Outcome>, helped: bool) -> Option<&'a Outcome> {
    outcomes.filter(|outcome| outcome.won && outcome.helped == helped).min_by_key(|outcome| outcome.time)
}

/// The attempt at a daily game that counts. `game` is `link` or `memory`.
pub fn first_attempt<'a>(outcomes: &'a [Outcome], game: &str, date: Date) -> Option<&'a Outcome> {
    let ranking = format!("{game}/daily/{}", date.days());
    outcomes.iter().filter(|outcome| outcome.ranking == ranking).min_by_key(|outcome| outcome.at)
}

pub fn streak(outcomes: &[Outcome], game: &str, today: Date) -> u32 {
    today.streak(|date| first_attempt(outcomes, game, date).map(|attempt| attempt.won))
}

/// The most stars earned on a level; 0 if it was never won.
pub fn stars(outcomes: &[Outcome], level: link::Level) -> u64 {
    let ranking = format!("link/journey/{}", level.number());
    outcomes
        .iter()
        .filter(|outcome| outcome.ranking == ranking)
        .map(|outcome| outcome.mark.min(3))
        .max()
        .unwrap_or(0)
}
