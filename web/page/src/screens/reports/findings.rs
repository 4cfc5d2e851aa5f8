//! What a report shows: the cards to teach again, the mix-ups, and each pupil.

use std::rc::Rc;

use lianlian_formats::answers::Wording;
use lianlian_formats::report::{Pupil, Report, Source};
use lianlian_locales::{Text, t};
use lianlian_model::reports::{CardRate, Confusion, Heading, Summary, missed_by};
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Card, Ui, button, note, use_ui};
use crate::services::device::natural_order;
use crate::wording;

/// Of a pupil's missed cards. The spreadsheet has them all.
const MOST_MISSED_SHOWN: usize = 6;

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub report: Rc<Report>,
    /// The button that plays the hardest cards, where they can be played.
    pub replay: Html,
}

#[component]
pub fn Findings(FindingsProps { report, replay }: &FindingsProps) -> Html {
    let ui = use_ui();
    let summary = use_memo(report.clone(), |report| Summary::of(report));
    let has_answers = !matches!(report.source, Source::Race { .. });
    let rates = |cards: &[CardRate]| html! { <ul class="pairs rates">{for cards.iter().map(|card| rate(&ui, card, has_answers))}</ul> };
    html! {
        <>
            <Card title={t!(ui, "teach-again")}>
                if summary.hardest().is_empty() { {note(t!(ui, "nothing-missed"))} } else { {rates(summary.hardest())} }
                <div class="actions">{replay.clone()}{download_button(&ui, report)}</div>
                if has_answers {
                    <details><summary>{t!(ui, "every-card")}</summary>{rates(&summary.cards)}</details>
                }
            </Card>
            if !summary.confusions.is_empty() {
                <Card title={t!(ui, "most-mixed-up")}>
                    <ul class="pairs mix-ups">
                        for Confusion { front, back, count } in &summary.confusions {
                            <li class="pair"><span><bdi>{front}</bdi>{" ≠ "}<bdi>{back}</bdi></span><small>{t!(ui, "miss-count", count = *count)}</small></li>
                        }
                    </ul>
                </Card>
            }
            <Card title={t!(ui, "head-count", count = report.pupils.len())}>{pupils(&ui, report, has_answers)}</Card>
        </>
    }
}

pub fn download_button(ui: &Ui, report: &Rc<Report>) -> Html {
    button(ui, t!(ui, "download-report"), Task::DownloadReport(report.clone(), Text::clone(ui)))
}

fn rate(ui: &Ui, card: &CardRate, has_answers: bool) -> Html {
    let Wording(front, back) = &card.wording;
    let percent = card.percent().filter(|_| has_answers);
    let words = match percent {
        Some(percent) => t!(ui, "percent-right", percent = percent),
        None if has_answers => t!(ui, "not-asked"),
        None => t!(ui, "head-count", count = card.wrong),
    };
    html! {
        <li class="pair" data-rate={percent.map(|percent| percent.to_string())} style={percent.map(|percent| format!("--done: {percent}%"))}>
            <span dir="auto">{front}</span><span dir="auto">{back}</span><small>{words}</small>
        </li>
    }
}

/// By name, as a register has them.
fn pupils(ui: &Ui, report: &Report, has_answers: bool) -> Html {
    let mut pupils: Vec<&Pupil> = report.pupils.iter().collect();
    pupils.sort_by(|a, b| natural_order(&a.name, &b.name));
    let row = |pupil: &Pupil| {
        let mut missed = missed_by(report, pupil);
        if missed.len() > MOST_MISSED_SHOWN {
            missed.splice(MOST_MISSED_SHOWN.., ["…".into()]);
        }
        html! {
            <tr data-pupil={pupil.name.clone()}>
                <th scope="row">
                    <bdi>{&pupil.name}</bdi>
                    if let Some(team) = pupil.team { <small>{wording::team(ui, team)}</small> }
                    if !missed.is_empty() { <small dir="auto">{missed.join(" · ")}</small> }
                </th>
                <td>{pupil.score}if report.is_homework() { {"/"}{report.cards.len()} }</td>
                if has_answers { <td>{pupil.tally.right_answers()}</td> }
                <td>{pupil.tally.misses}</td>
            </tr>
        }
    };
    let headings = [Heading::Name, Heading::of_score(report), Heading::Right, Heading::Misses];
    html! {
        <div class="scrolls" role="group" aria-label={t!(ui, "results")} tabindex="0">
            <table class="pupils">
                <thead>
                    <tr>
                        for heading in headings.into_iter().filter(|&heading| has_answers || heading != Heading::Right) {
                            <th scope="col">{wording::heading(ui, heading)}</th>
                        }
                    </tr>
                </thead>
                <tbody>{for pupils.into_iter().map(row)}</tbody>
            </table>
        </div>
    }
}
