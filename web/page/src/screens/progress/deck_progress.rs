//! The card on a deck's page that shows what is new, being learnt, known and due.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::progress::{DeckProgress, ProgressMessage, StageCounts};
use yew::prelude::*;

use crate::components::{Card, Ui, alert, button, note, sides};
use crate::services::device::DateStyle;
use crate::wording;

pub fn deck_progress(ui: &Ui, progress: &DeckProgress) -> Html {
    let DeckProgress { total, units, most_missed, can_undo_reset, fault, .. } = progress;
    html! {
        <Card title={t!(ui, "your-progress")}>
            if let Some(fault) = fault { {alert(t!(ui, "progress-unread", fault = wording::fault(ui, *fault)))} }
            {bar(ui, *total)}
            <dl class="facts stages">
                for (stage, name, count) in stages(ui, *total) {
                    <div data-stage={stage}><dt>{name}</dt><dd>{wording::number(ui, count as u64)}</dd></div>
                }
            </dl>
            {next_step(ui, progress)}
            if !units.is_empty() {
                <ul class="by-unit">{for units.iter().map(|(name, counts)| unit(ui, name, *counts))}</ul>
            }
            if !most_missed.is_empty() {
                <h3>{t!(ui, "most-mixed-up")}</h3>
                <ul class="pairs most-missed">
                    for (card, misses) in most_missed {
                        <li class="pair">{sides(ui, card)}<small>{t!(ui, "miss-count", count = misses)}</small></li>
                    }
                </ul>
            }
            <div aria-live="polite">if *can_undo_reset { {note(t!(ui, "progress-was-reset"))} }</div>
            <div class="actions">
                if *can_undo_reset { {button(ui, t!(ui, "undo-delete"), ProgressMessage::UndoReset)} }
                if total.answered() > 0 { {button(ui, t!(ui, "reset-progress"), ProgressMessage::Reset)} }
            </div>
        </Card>
    }
}

fn next_step(ui: &Ui, progress: &DeckProgress) -> Html {
    match progress.next_due {
        None => Html::default(),
        Some(_) if progress.is_unkept => note(t!(ui, "keep-to-review")),
        Some(_) if progress.total.due > 0 => {
            html! { <a class="button primary" href={Route::Review.to_string()}>{t!(ui, "start-review")}</a> }
        }
        Some(date) => note(t!(ui, "next-review", date = wording::date(ui, date, DateStyle::Day))),
    }
}

fn unit(ui: &Ui, name: &str, counts: StageCounts) -> Html {
    let present = stages(ui, counts).into_iter().filter(|&(.., count)| count > 0);
    let words: Vec<String> = present.map(|(_, name, count)| format!("{name} {count}")).collect();
    html! { <li><b dir="auto">{wording::unit(ui, name)}</b>{bar(ui, counts)}<small>{words.join(" · ")}</small></li> }
}

/// The words beside it say the same.
fn bar(ui: &Ui, counts: StageCounts) -> Html {
    html! {
        <div class="stage-bar" aria-hidden="true">
            for (stage, _, count) in stages(ui, counts) {
                if count > 0 { <i data-stage={stage} style={format!("flex-grow: {count}")} /> }
            }
        </div>
    }
}

/// Each with its name in the style sheet, and in the page's language.
fn stages(ui: &Ui, counts: StageCounts) -> [(&'static str, String, usize); 4] {
    [
        ("known", t!(ui, "stage-known"), counts.known),
        ("learning", t!(ui, "stage-learning"), counts.learning),
        ("due", t!(ui, "stage-due"), counts.due),
        ("new", t!(ui, "stage-new"), counts.new),
    ]
}
