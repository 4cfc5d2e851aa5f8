//! How one result compares with the player's others, or with a friend's.

use std::cmp::{Ordering, Reverse};

use lianlian::{Date, Millis};
use lianlian_formats::challenge::Signature;
use lianlian_formats::games::AnyGame;
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;
use serde::{Deserialize, Serialize};

use super::days::{first_attempts, streak};
use super::results::Results;

const RECENT: usize = 12;

/// How far an Endless run got. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunScore {
    pub boards: u64,
    pub points: u64,
}

impl RunScore {
    /// `None` for any other game.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let is_run = Ranking::parse(&outcome.ranking) == Some(Ranking::Endless);
        is_run.then_some(Self { boards: outcome.mark, points: outcome.score })
    }
}

/// One side of a challenge. The name may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    pub outcome: Outcome,
}

impl Entrant {
    /// The result as the engine works it out from the moves.
    pub(crate) fn of(signature: &Signature, game: &AnyGame) -> Self {
        let outcome = Outcome { practice: signature.is_practice, ..Outcome::of(game, String::new(), 0) };
        Self { name: signature.name.clone(), outcome }
    }

    /// Whether an answer had easier rules than this game: a preview with no limit, where this one had one.
    pub(crate) fn had_stricter_rules(&self, answer: &AnyGame) -> bool {
        self.outcome.ranking != answer.ranking().to_string()
    }

    /// How another result does against this one: greater is better. Practice never beats a first try.
    pub fn is_beaten_by(&self, other: &Outcome) -> Ordering {
        if other.practice && !self.outcome.practice {
            return Ordering::Less;
        }
        if let Some(run) = RunScore::of(&self.outcome) {
            return RunScore::of(other).cmp(&Some(run));
        }
        let merit = |outcome: &Outcome| outcome.won.then_some(Reverse(outcome.time));
        merit(other).cmp(&merit(&self.outcome))
    }
}

/// How a solo game compares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Rival(Box<Entrant>),
    Streak(u32),
    /// No first try.
    Practice,
    /// In this game, of any kind.
    FirstWin,
    NewBest,
    Best(Millis),
    BestRun(RunScore),
}

pub(crate) fn standing(results: &Results, outcome: &Outcome, today: Date) -> Option<Standing> {
    let ranking = Ranking::parse(&outcome.ranking)?;
    if outcome.practice {
        return Some(Standing::Practice);
    }
    if let Ranking::Daily(game, date) = ranking {
        let counted = first_attempts(results, game).get(&date)?.id == outcome.id;
        if !counted {
            return Some(Standing::Practice);
        }
        return Some(streak(results, game, today))
            .filter(|&days| outcome.won && days > 0)
            .map(Standing::Streak);
    }
    let mut wins = results.iter().filter(|other| other.won && other.id != outcome.id);
    // Games with help are ranked apart.
    let rivals = wins.clone().filter(|other| {
        other.ranking == outcome.ranking
            && other.deck == outcome.deck
            && !other.practice
            && other.helped == outcome.helped
    });
    if let Some(run) = RunScore::of(outcome) {
        return match rivals.filter_map(RunScore::of).max() {
            Some(best) if best >= run => Some(Standing::BestRun(best)),
            _ => outcome.won.then_some(Standing::NewBest),
        };
    }
    match rivals.map(|other| other.time).min() {
        Some(best) if outcome.won && outcome.time < best => Some(Standing::NewBest),
        Some(best) => Some(Standing::Best(best)),
        None if !outcome.deck.is_empty() => Some(Standing::Best(outcome.time)),
        None => {
            let game = format!("{}/", ranking.game());
            (outcome.won && !wins.any(|other| other.ranking.starts_with(&game))).then_some(Standing::FirstWin)
        }
    }
}

/// Among the rounds that are timed under this name.
pub(crate) fn best_in_deck(results: &Results, deck: &str) -> Option<Millis> {
    results
        .iter()
        .filter(|round| round.deck == deck && round.won && !round.helped)
        .map(|round| round.time)
        .min()
}

/// How near the games of Memory up to this one came to perfect memory, in percent. That is comparable across
/// sizes.
pub(crate) fn recent_recall(results: &Results, latest: &Outcome) -> Vec<u64> {
    let is_reviewed = |outcome: &Outcome| outcome.ranking.starts_with("memory/") && outcome.mark > 0;
    let mut games: Vec<&Outcome> =
        results.iter().filter(|other| is_reviewed(other) && other.at < latest.at).collect();
    games.sort_by_key(|outcome| outcome.at);
    games.push(latest);
    let share = |outcome: &&Outcome| (outcome.mark.saturating_mul(100) / outcome.score.max(1)).min(100);
    games[games.len().saturating_sub(RECENT)..].iter().map(share).collect()
}
