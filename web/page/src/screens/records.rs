//! Best results and statistics.

use lianlian_locales::t;
use lianlian_model::message::{Dialog, RecordsMessage};
use lianlian_model::records::{self, Group, Tally};
use lianlian_model::results::Reading;
use lianlian_model::{HISTORY_PAGE, Message, Model};
use yew::prelude::*;

use super::backup::{Backup, BackupProps};
use crate::components::{Page, Ui, alert, button, fact, note, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct RecordsProps {
    reading: Reading,
    tallies: Vec<Tally>,
    backup: BackupProps,
}

impl RecordsProps {
    pub fn of(model: &Model) -> Self {
        let results = model.store().results();
        let is_settled = results.reading() != Reading::UnderWay && !model.is_importing();
        Self {
            reading: if is_settled { results.reading() } else { Reading::UnderWay },
            tallies: if is_settled { records::tallies(results, model.today()) } else { Vec::new() },
            backup: BackupProps::of(model),
        }
    }
}

#[component]
pub fn Records(RecordsProps { reading, tallies, backup }: &RecordsProps) -> Html {
    let ui = use_ui();
    html! {
        <Page title={t!(ui, "records")}>
            {backup.report.map(|report| super::backup::account(&ui, report))}
            {if_incomplete(&ui, *reading)}
            if *reading == Reading::Done && tallies.is_empty() { {note(t!(ui, "no-records"))} }
            <div class="stack">{for tallies.iter().map(|tally| card(&ui, tally))}</div>
            <Backup ..backup.clone() />
            if *reading == Reading::Done && !tallies.is_empty() {
                {button(&ui, t!(ui, "delete-results"), Message::Open(Dialog::DeleteResults))}
            }
        </Page>
    }
}

/// Says so while results are missing.
pub fn if_incomplete(ui: &Ui, reading: Reading) -> Html {
    match reading {
        Reading::Done => Html::default(),
        Reading::UnderWay => note(t!(ui, "reading-records")),
        Reading::Failed(fault) => html! {
            <>
                {alert(t!(ui, "records-unread", fault = wording::fault(ui, fault)))}
                {button(ui, t!(ui, "try-again"), RecordsMessage::ReadAgain)}
            </>
        },
    }
}

fn card(ui: &Ui, tally: &Tally) -> Html {
    let details = if let Group::Ranked(ranking) = tally.group { wording::details(ui, ranking) } else { None };
    let timed = |name, time: Option<u64>| time.map(|time| fact(name, wording::duration(ui, time)));
    html! {
        <section class="card" data-ranking={tally.group.name()}>
            <h2>{wording::group(ui, &tally.group)}</h2>
            {details.map(note)}
            <dl class="facts">
                {fact(t!(ui, "played"), tally.played)}
                {fact(t!(ui, "won"), tally.won)}
                {timed(t!(ui, "best"), tally.best)}
                {timed(t!(ui, "best-with-help"), tally.best_with_help)}
                {timed(t!(ui, "average"), tally.average)}
                {tally.top_score.map(|score| fact(t!(ui, "top-score"), score))}
                {tally.streak.map(|days| fact(t!(ui, "streak"), days))}
            </dl>
            <button class="chip" onclick={ui.on(Message::Open(Dialog::History(tally.group.clone(), HISTORY_PAGE)))}>
                {t!(ui, "each-game")}
            </button>
        </section>
    }
}
