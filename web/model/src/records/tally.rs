//! Each kind of game in a few figures.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lianlian::{Date, Millis};
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;
use serde::{Deserialize, Serialize};

use super::days::{first_attempts, streak};
use super::group::{Group, Measure};
use super::results::Results;
use super::standing::RunScore;
use super::stars::Stars;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub group: Group,
    pub played: usize,
    /// Those that were played and are known to be won, lost or drawn.
    pub decided: usize,
    pub won: usize,
    pub best: Option<Millis>,
    pub best_with_help: Option<Millis>,
    pub average: Option<Millis>,
    pub top_score: Option<u64>,
    /// Without help, and with it.
    #[serde(default)]
    pub best_runs: [Option<RunScore>; 2],
    pub stars: Option<u32>,
    pub streak: Option<u32>,
    /// Where people take turns, the most wins first: a seat, its name, and its wins.
    pub winners: Vec<(usize, String, usize)>,
}

impl Tally {
    /// Of the Dailies, only the attempts that counted are tallied.
    pub(super) fn of<'a>(
        group: Group,
        mut outcomes: Vec<&'a Outcome>,
        results: &'a Results,
        today: Date,
    ) -> Self {
        if let Group::Dailies(game) = group {
            outcomes = first_attempts(results, game).into_values().collect();
        }
        let ranked = |measure| {
            let is_measured = group.measure() == Some(measure) && group.is_comparable();
            outcomes.iter().filter(move |outcome| is_measured && outcome.won && !outcome.practice)
        };
        let best =
            |helped| ranked(Measure::Time).filter(|win| win.helped == helped).map(|win| win.time).min();
        let total = ranked(Measure::Time).map(|win| win.time).fold(0, u64::saturating_add);
        let is_race = matches!(group, Group::Ranked(Ranking::Room(_)));
        let decided = outcomes.iter().filter(|outcome| !(is_race && outcome.is_undecided()));
        Self {
            played: outcomes.len(),
            decided: decided.clone().count(),
            won: decided.filter(|outcome| outcome.won).count(),
            best: best(false),
            best_with_help: best(true),
            average: total.checked_div(ranked(Measure::Time).count() as u64),
            top_score: ranked(Measure::Score).map(|win| win.score).max(),
            best_runs: [false, true].map(|helped| {
                ranked(Measure::Boards)
                    .filter(|run| run.helped == helped)
                    .filter_map(|run| RunScore::of(run))
                    .max()
            }),
            stars: (group == Group::Journey).then(|| Stars::of(results).total()),
            streak: if let Group::Dailies(game) = group { Some(streak(results, game, today)) } else { None },
            winners: if group.is_together() { winners(&outcomes) } else { Vec::new() },
            group,
        }
    }
}

pub fn tallies(results: &Results, today: Date) -> Vec<Tally> {
    let mut by_ranking: BTreeMap<&str, Vec<&Outcome>> = BTreeMap::new();
    for outcome in results.iter() {
        by_ranking.entry(&outcome.ranking).or_default().push(outcome);
    }
    let mut by_group: BTreeMap<String, Vec<&Outcome>> = BTreeMap::new();
    for (ranking, outcomes) in by_ranking {
        by_group.entry(Group::named(ranking).name()).or_default().extend(outcomes);
    }
    let mut tallies: Vec<Tally> = by_group
        .into_iter()
        .map(|(name, outcomes)| Tally::of(Group::named(&name), outcomes, results, today))
        .collect();
    tallies.sort_by_key(|tally| tally.group.order());
    tallies
}

/// The seat with the most pairs. `None` for a draw, or a result that names no players.
pub fn winner(outcome: &Outcome) -> Option<usize> {
    let most = outcome.players.iter().map(|player| player.pairs).max()?;
    let mut leaders = (0..outcome.players.len()).filter(|&seat| outcome.players[seat].pairs == most);
    leaders.next().filter(|_| leaders.next().is_none())
}

/// A name is one person in any seat; without one, the seat is.
fn winners(outcomes: &[&Outcome]) -> Vec<(usize, String, usize)> {
    let mut wins: BTreeMap<(usize, &str), usize> = BTreeMap::new();
    for (seat, outcome) in outcomes.iter().filter_map(|outcome| Some((winner(outcome)?, outcome))) {
        let name = &*outcome.players[seat].name;
        *wins.entry((if name.is_empty() { seat } else { 0 }, name)).or_default() += 1;
    }
    let mut winners: Vec<_> =
        wins.into_iter().map(|((seat, name), wins)| (seat, name.into(), wins)).collect();
    winners.sort_by_key(|&(.., wins)| Reverse(wins));
    winners
}
