//! One kind of game in full: its top ten, its trend and its history.

use std::cmp::Reverse;

use lianlian::{Date, Millis};
use lianlian_formats::results::Outcome;

use super::days::first_attempts;
use super::group::{Group, Measure};
use super::results::Results;
use super::tally::Tally;

const TOP: usize = 10;
const TREND: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub tally: Tally,
    pub top: Vec<Outcome>,
    pub top_with_help: Vec<Outcome>,
    /// The latest ranked games, the oldest first: when each ended, and its value.
    pub trend: Vec<(Millis, i64)>,
    /// The latest first, with practice among them.
    pub history: Vec<Outcome>,
    pub has_more: bool,
}

impl Sheet {
    pub fn of(results: &Results, group: Group, shown: usize, today: Date) -> Self {
        let all = history(results, Some(&group));
        let mut ranked: Vec<&Outcome> = match group {
            Group::Dailies(game) => first_attempts(results, game).into_values().collect(),
            _ => all.iter().copied().filter(|outcome| !outcome.practice).collect(),
        };
        ranked.sort_by_key(|outcome| outcome.at);
        let mut valued: Vec<(&Outcome, i64)> =
            ranked.into_iter().filter_map(|outcome| Some((outcome, group.value(outcome)?))).collect();
        let trend = valued[valued.len().saturating_sub(TREND)..]
            .iter()
            .map(|(outcome, value)| (outcome.at, *value))
            .collect();
        // Of equals, the earlier stays ahead.
        valued.sort_by_key(|&(outcome, value)| match group.measure() {
            Some(Measure::Time) => (value, Reverse(0)),
            Some(Measure::Boards) => (-value, Reverse(outcome.score)),
            _ => (-value, Reverse(0)),
        });
        let top = |helped| {
            let wins = valued.iter().filter(|(outcome, _)| outcome.won && outcome.helped == helped);
            wins.take(TOP).map(|&(outcome, _)| outcome.clone()).collect()
        };
        Self {
            top: top(false),
            top_with_help: top(true),
            trend,
            history: all.iter().take(shown).copied().cloned().collect(),
            has_more: all.len() > shown,
            tally: Tally::of(group, all, results, today),
        }
    }
}

/// A group's results, or all of them, the latest first.
pub fn history<'a>(results: &'a Results, group: Option<&Group>) -> Vec<&'a Outcome> {
    let name = group.map(Group::name).unwrap_or_default();
    let belongs = |outcome: &&Outcome| match group {
        Some(Group::Ranked(_) | Group::Unknown(_)) => outcome.ranking == name,
        _ => outcome.ranking.starts_with(&name),
    };
    let mut found: Vec<&Outcome> = results.iter().filter(belongs).collect();
    found.sort_by_key(|outcome| Reverse(outcome.at));
    found
}
