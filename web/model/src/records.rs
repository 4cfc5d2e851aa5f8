//! What follows from the results: bests, streaks, stars and statistics.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};

use lianlian::link::Level;
use lianlian::{Date, Millis};
use lianlian_formats::any_game::AnyGame;
use lianlian_formats::ranking::{GameKind, Ranking};
use lianlian_formats::results::Outcome;

use crate::results::Results;

const RECENT: usize = 12;

fn ranked(results: &Results, ranking: Ranking) -> impl Iterator<Item = &Outcome> {
    let name = ranking.to_string();
    results.iter().filter(move |outcome| outcome.ranking == name)
}

/// The fastest win. Games with help are ranked apart.
fn best<'a>(outcomes: impl Iterator<Item = &'a Outcome>, helped: bool) -> Option<&'a Outcome> {
    outcomes
        .filter(|outcome| outcome.won && !outcome.practice && outcome.helped == helped)
        .min_by_key(|outcome| (outcome.time, outcome.at))
}

/// Of each day's attempts at a game's Daily, the one that counts.
pub(crate) fn first_attempts(results: &Results, game: GameKind) -> HashMap<Date, &Outcome> {
    let mut first: HashMap<Date, &Outcome> = HashMap::new();
    for outcome in results.iter().filter(|outcome| !outcome.practice && outcome.ranking.contains("/daily/")) {
        if let Some(Ranking::Daily(kind, date)) = Ranking::parse(&outcome.ranking)
            && kind == game
            && first.get(&date).is_none_or(|known| outcome.at < known.at)
        {
            first.insert(date, outcome);
        }
    }
    first
}

pub fn streak(results: &Results, game: GameKind, today: Date) -> u32 {
    let attempts = first_attempts(results, game);
    today.streak(|date| attempts.get(&date).map(|attempt| attempt.won))
}

/// The most stars earned on each level of the Journey, by its number.
pub struct Stars(HashMap<u32, u8>);

impl Stars {
    pub fn of(results: &Results) -> Self {
        let mut most: HashMap<u32, u8> = HashMap::new();
        for outcome in results.iter().filter(|outcome| outcome.ranking.starts_with("link/journey/")) {
            if let Some(Ranking::Journey(level)) = Ranking::parse(&outcome.ranking) {
                let stars = most.entry(level).or_default();
                *stars = (outcome.mark.min(3) as u8).max(*stars);
            }
        }
        Self(most)
    }

    /// 0 if it was never won.
    pub fn on(&self, level: Level) -> u8 {
        self.0.get(&level.number()).copied().unwrap_or(0)
    }

    pub fn is_open(&self, level: Level) -> bool {
        level.is_open(|before| self.on(before) > 0)
    }
}

/// When to say that a game ended. A Daily's attempts keep their order even if the clock was set back.
pub(crate) fn ending_time(results: &Results, ranking: Ranking, wall: Millis) -> Millis {
    let attempts = ranked(results, ranking).filter(|_| matches!(ranking, Ranking::Daily(..)));
    attempts.map(|outcome| outcome.at.saturating_add(1)).fold(wall, Millis::max)
}

/// One side of a challenge. The name may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    pub outcome: Outcome,
}

impl Entrant {
    /// The result as the engine works it out from the moves.
    pub(crate) fn of(name: &str, game: &AnyGame) -> Self {
        Self { name: name.into(), outcome: Outcome::of(game, true, String::new(), 0) }
    }

    /// How another result does against this one: greater is better.
    pub fn is_beaten_by(&self, other: &Outcome) -> Ordering {
        let merit = |outcome: &Outcome| outcome.won.then_some(Reverse(outcome.time));
        merit(other).cmp(&merit(&self.outcome))
    }
}

/// How a solo game compares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Rival(Entrant),
    Streak(u32),
    /// No first try.
    Practice,
    NewBest,
    Best(Millis),
}

pub(crate) fn standing(results: &Results, outcome: &Outcome, today: Date) -> Option<Standing> {
    let ranking = Ranking::parse(&outcome.ranking)?;
    if outcome.practice {
        return Some(Standing::Practice);
    }
    if let Ranking::Daily(game, date) = ranking {
        let counted = first_attempts(results, game).get(&date)?.id == outcome.id;
        return Some(if counted {
            Standing::Streak(streak(results, game, today))
        } else {
            Standing::Practice
        });
    }
    let best = best(ranked(results, ranking), outcome.helped)?;
    Some(if best.id == outcome.id { Standing::NewBest } else { Standing::Best(best.time) })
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

/// The games that one card of the records is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Group {
    Ranked(Ranking),
    /// The attempts that counted, whatever their date.
    Dailies(GameKind),
    /// A ranking that only a later release knows, by its name.
    Unknown(String),
}

impl Group {
    pub fn name(&self) -> String {
        match self {
            Self::Ranked(ranking) => ranking.to_string(),
            Self::Dailies(game) => format!("{game}/daily"),
            Self::Unknown(name) => name.clone(),
        }
    }

    fn order(&self) -> (Option<GameKind>, u8, u32) {
        match *self {
            Self::Ranked(Ranking::Classic(game)) => (Some(game), 0, 0),
            Self::Dailies(game) => (Some(game), 1, 0),
            Self::Ranked(Ranking::Journey(level)) => (Some(GameKind::Link), 2, level),
            Self::Ranked(other) => (Some(other.game()), 3, 0),
            Self::Unknown(_) => (None, 0, 0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub group: Group,
    pub played: usize,
    pub won: usize,
    pub best: Option<Millis>,
    pub best_with_help: Option<Millis>,
    pub average: Option<Millis>,
    pub top_score: Option<u64>,
    pub streak: Option<u32>,
}

pub fn tallies(results: &Results, today: Date) -> Vec<Tally> {
    let mut by_name: BTreeMap<&str, Vec<&Outcome>> = BTreeMap::new();
    results.iter().for_each(|outcome| by_name.entry(&outcome.ranking).or_default().push(outcome));
    let ranked = by_name.into_iter().filter_map(|(name, outcomes)| match Ranking::parse(name) {
        Some(Ranking::Daily(..)) => None,
        Some(ranking) => Some((Group::Ranked(ranking), outcomes)),
        None => Some((Group::Unknown(name.into()), outcomes)),
    });
    let dailies = [GameKind::Link, GameKind::Memory]
        .map(|game| (Group::Dailies(game), first_attempts(results, game).into_values().collect()));
    let tally = |(group, outcomes): (Group, Vec<&Outcome>)| {
        let wins = || outcomes.iter().filter(|outcome| outcome.won);
        let best = |helped| best(outcomes.iter().copied(), helped).map(|outcome| outcome.time);
        let total = wins().map(|outcome| outcome.time).fold(0, u64::saturating_add);
        let is_scored = matches!(group, Group::Ranked(Ranking::Journey(_)));
        Tally {
            played: outcomes.len(),
            won: wins().count(),
            best: best(false),
            best_with_help: best(true),
            average: total.checked_div(wins().count() as u64),
            top_score: wins().map(|outcome| outcome.score).max().filter(|_| is_scored),
            streak: if let Group::Dailies(game) = group { Some(streak(results, game, today)) } else { None },
            group,
        }
    };
    let mut tallies: Vec<Tally> = ranked.chain(dailies).map(tally).filter(|tally| tally.played > 0).collect();
    tallies.sort_by_key(|tally| tally.group.order());
    tallies
}

/// A group's results, the latest first. For the Dailies, practice is among them.
pub fn history<'a>(results: &'a Results, group: &Group) -> Vec<&'a Outcome> {
    let name = group.name();
    let belongs = |outcome: &&Outcome| match group {
        Group::Dailies(_) => outcome.ranking.starts_with(&name),
        _ => outcome.ranking == name,
    };
    let mut found: Vec<&Outcome> = results.iter().filter(belongs).collect();
    found.sort_by_key(|outcome| Reverse(outcome.at));
    found
}
