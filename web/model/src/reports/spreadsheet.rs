//! A report as CSV, with a row a pupil. `docs/formats.md` has the columns.

use lianlian::deck::export::{as_text, for_excel};
use lianlian_formats::answers::Wording;
use lianlian_formats::report::{Pupil, Report, Source};

use super::summary::{CardRate, Confusion, confusions, missed_by, rates};

/// What the page has words for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Name,
    Team,
    Points,
    Pairs,
    CardsDone,
    Right,
    Misses,
    Missed,
    MixUps,
}

impl Heading {
    /// Of what `Pupil::score` counts.
    pub fn of_score(report: &Report) -> Self {
        match report.source {
            Source::Class { .. } => Self::Points,
            Source::Race { .. } => Self::Pairs,
            Source::Homework { .. } => Self::CardsDone,
        }
    }
}

/// A race has no right answers, and so no rates. Elsewhere each card has a column, with the class's rate in its heading.
pub fn spreadsheet(
    report: &Report,
    heading: impl Fn(Heading) -> String,
    team: impl Fn(u8) -> String,
) -> Result<Vec<u8>, csv::Error> {
    let has_answers = !matches!(report.source, Source::Race { .. });
    let has_teams = report.pupils.iter().any(|pupil| pupil.team.is_some());
    let is_wanted = |column: &Heading| match column {
        Heading::Team => has_teams,
        Heading::Right | Heading::MixUps => has_answers,
        _ => true,
    };
    let mut columns = vec![
        Heading::Name,
        Heading::Team,
        Heading::of_score(report),
        Heading::Right,
        Heading::Misses,
        Heading::Missed,
        Heading::MixUps,
    ];
    columns.retain(is_wanted);
    let rates_of = |pupils| if has_answers { rates(report, pupils) } else { Vec::new() };
    let mut header: Vec<String> = columns.iter().map(|&column| as_text(&heading(column))).collect();
    header.extend(rates_of(&report.pupils).iter().map(card_heading));
    let rows = report.pupils.iter().map(|pupil| {
        let percents = rates_of(std::slice::from_ref(pupil)).into_iter().map(|card| card.percent());
        let cells = columns.iter().map(|&column| cell(column, report, pupil, &team));
        cells
            .chain(percents.map(|percent| percent.map(|percent| format!("{percent}%")).unwrap_or_default()))
            .collect()
    });
    for_excel(std::iter::once(header).chain(rows))
}

fn cell(column: Heading, report: &Report, pupil: &Pupil, team: impl Fn(u8) -> String) -> String {
    match column {
        Heading::Name => as_text(&pupil.name),
        Heading::Team => as_text(&pupil.team.map(team).unwrap_or_default()),
        Heading::Points | Heading::Pairs | Heading::CardsDone => pupil.score.to_string(),
        Heading::Right => pupil.tally.right_answers().to_string(),
        Heading::Misses => pupil.tally.misses.to_string(),
        Heading::Missed => as_text(&missed_by(report, pupil).join(" | ")),
        Heading::MixUps => {
            let written = |Confusion { front, back, .. }| format!("{front} ≠ {back}");
            let all: Vec<String> =
                confusions(report, std::slice::from_ref(pupil)).into_iter().map(written).collect();
            as_text(&all.join(" | "))
        }
    }
}

fn card_heading(card: &CardRate) -> String {
    let Wording(front, back) = &card.wording;
    let rate = card.percent().map(|percent| format!(" ({percent}%)")).unwrap_or_default();
    as_text(&format!("{front} – {back}{rate}"))
}
