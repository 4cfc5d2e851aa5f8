//! A result in the records.

use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;
use lianlian_locales::{Text, t};
use lianlian_model::records::{self, Group, Measure, RunScore};

use super::{names, times};
use crate::services::device::DateStyle;

pub fn measured(text: &Text, measure: Measure, value: i64) -> String {
    match measure {
        Measure::Time => times::duration(text, value.unsigned_abs()),
        Measure::Score => names::number(text, value.unsigned_abs()),
        Measure::Lead => format!("{value:+}"),
        Measure::Boards => t!(text, "board-count", count = value.unsigned_abs()),
    }
}

pub fn run(text: &Text, RunScore { boards, points }: RunScore) -> String {
    format!("{} · {}", t!(text, "board-count", count = boards), t!(text, "points", score = points))
}

/// What a seat is called whose player gave no name.
pub fn unnamed(text: &Text, group: &Group, seat: usize) -> String {
    match seat {
        _ if group.is_together() => names::seat(text, seat),
        0 => t!(text, "you"),
        _ => t!(text, "computer"),
    }
}

/// How it ended, in a few words.
pub fn result(text: &Text, outcome: &Outcome) -> String {
    let group = Group::named(&outcome.ranking);
    if let Some(place) = outcome.place {
        return t!(text, "place-number", place = place);
    }
    match (group.measure(), records::winner(outcome)) {
        _ if outcome.is_undecided() => t!(text, "place-unknown"),
        (Some(Measure::Lead), _) if outcome.players.is_empty() && group.is_together() => {
            t!(text, "winner-unknown")
        }
        (Some(Measure::Lead), Some(seat)) if group.is_together() => {
            t!(text, "player-won", player = names::named(text, seat, &outcome.players[seat].name))
        }
        (Some(Measure::Lead), None) if group.is_together() => t!(text, "drawn"),
        (Some(Measure::Boards), _) => run(text, RunScore { boards: outcome.mark, points: outcome.score }),
        _ if !outcome.won => t!(text, "not-won"),
        (Some(Measure::Time), _) => times::duration(text, outcome.time),
        (Some(Measure::Score), _) => t!(text, "points", score = outcome.score),
        (Some(Measure::Lead), _) => t!(text, "won"),
        (None, _) => t!(text, "finished"),
    }
}

/// What else there is to say of it, but for when it ended.
pub fn result_tags(text: &Text, outcome: &Outcome) -> Vec<String> {
    let ranking = Ranking::parse(&outcome.ranking);
    let pairs: Vec<String> = outcome.players.iter().map(|player| player.pairs.to_string()).collect();
    let tags = [
        match ranking {
            Some(Ranking::Journey(level)) => Some(t!(text, "level", number = level)),
            Some(Ranking::Daily(_, date)) => {
                Some(t!(text, "daily-of", date = times::date(text, date, DateStyle::DayOfYear)))
            }
            Some(Ranking::Room(_) | Ranking::Battle(_)) => (outcome.place.is_some()
                || outcome.is_undecided())
            .then(|| times::duration(text, outcome.time)),
            _ => (!pairs.is_empty()).then(|| pairs.join(" : ")),
        },
        (outcome.helped && !matches!(ranking, Some(Ranking::Relaxed(_)))).then(|| t!(text, "with-help")),
        outcome.practice.then(|| t!(text, "practice-tag")),
    ];
    tags.into_iter().flatten().collect()
}

/// How the try that counted went.
pub fn day_result(text: &Text, is_today: bool, attempt: &Outcome) -> String {
    let result = result(text, attempt);
    let result =
        if attempt.won && attempt.helped { format!("{result} · {}", t!(text, "with-help")) } else { result };
    if is_today {
        t!(text, "today-went", result = result)
    } else {
        t!(text, "that-day-went", result = result)
    }
}
