//! The Daily, day by day.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use lianlian::{Date, Millis};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;
use time::{Duration, UtcDateTime};

use super::results::Results;

const WEEK: u32 = 7;

/// How a day went. A day that is missing was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayMark {
    Won,
    Lost,
    /// Won, but only as practice.
    Practised,
}

/// Where the player stands with one game's Daily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyView {
    pub game: GameKind,
    pub date: Date,
    pub is_today: bool,
    /// The try that counted.
    pub attempt: Option<Outcome>,
    /// Up to this date.
    pub streak: u32,
    /// The seven days that end with it.
    pub week: Vec<(Date, Option<DayMark>)>,
}

impl DailyView {
    pub fn of(results: &Results, game: GameKind, date: Date, today: Date) -> Self {
        let marks = day_marks(results, game);
        let week = (date.days().saturating_sub(WEEK - 1)..=date.days()).map(Date::from_days);
        Self {
            game,
            date,
            is_today: date == today,
            attempt: first_attempts(results, game).remove(&date).cloned(),
            streak: streak(results, game, date),
            week: week.map(|day| (day, marks.get(&day).copied())).collect(),
        }
    }
}

fn dailies(results: &Results, game: GameKind) -> impl Iterator<Item = (Date, &Outcome)> {
    let lead = format!("{game}/daily/");
    results.iter().filter_map(move |outcome| {
        Some((Date::from_days(outcome.ranking.strip_prefix(&lead)?.parse().ok()?), outcome))
    })
}

/// Of each day's attempts at a game's Daily, the one that counts.
pub(crate) fn first_attempts(results: &Results, game: GameKind) -> HashMap<Date, &Outcome> {
    let mut first: HashMap<Date, &Outcome> = HashMap::new();
    for (date, outcome) in dailies(results, game).filter(|(_, outcome)| !outcome.practice) {
        if first.get(&date).is_none_or(|known| outcome.at < known.at) {
            first.insert(date, outcome);
        }
    }
    first
}

pub fn streak(results: &Results, game: GameKind, today: Date) -> u32 {
    let attempts = first_attempts(results, game);
    today.streak(|date| attempts.get(&date).map(|attempt| attempt.won))
}

pub fn day_marks(results: &Results, game: GameKind) -> BTreeMap<Date, DayMark> {
    let won = dailies(results, game).filter(|(_, outcome)| outcome.won);
    let mut marks: BTreeMap<Date, DayMark> = won.map(|(date, _)| (date, DayMark::Practised)).collect();
    for (date, attempt) in first_attempts(results, game) {
        marks.insert(date, if attempt.won { DayMark::Won } else { DayMark::Lost });
    }
    marks
}

/// The days of a date's month, as days since 1970. Past the year 9999 it is only that day.
pub fn month_of(date: Date) -> Range<u32> {
    let days = date.days();
    let Some(date) = UtcDateTime::UNIX_EPOCH.date().checked_add(Duration::days(days.into())) else {
        return days..days.saturating_add(1);
    };
    let first = days + 1 - u32::from(date.day());
    first..first + u32::from(date.month().length(date.year()))
}

/// When to say that a game ended. A Daily's attempts keep their order even if the clock was set back.
pub(crate) fn ending_time(results: &Results, ranking: Ranking, wall: Millis) -> Millis {
    let Ranking::Daily(game, date) = ranking else { return wall };
    let attempts = dailies(results, game).filter(|attempt| attempt.0 == date);
    attempts.map(|(_, outcome)| outcome.at.saturating_add(1)).fold(wall, Millis::max)
}

#[test]
fn months_have_the_days_that_the_calendar_gives_them() {
    for (days, first, length) in
        [(0, "1970-01-01", 31), (19_782, "2024-02-01", 29), (20_818, "2026-12-01", 31)]
    {
        let month = month_of(Date::from_days(days));
        assert_eq!((&*Date::from_days(month.start).to_string(), month.len()), (first, length));
    }
}
