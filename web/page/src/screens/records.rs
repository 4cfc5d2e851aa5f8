//! Best results and statistics.

use lianlian_locales::t;
use lianlian_model::Model;
use lianlian_model::records::{self, Group, Tally};
use yew::prelude::*;

use super::backup::Backup;
use crate::components::{Page, Ui, fact, note, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct RecordsProps {
    tallies: Vec<Tally>,
    may_be_cleared: bool,
    set_aside: usize,
}

impl RecordsProps {
    pub fn of(model: &Model) -> Self {
        Self {
            tallies: records::tallies(model.store().results(), model.today()),
            may_be_cleared: model.persistent == Some(false),
            set_aside: model.store().unreadable().len(),
        }
    }
}

#[component]
pub fn Records(RecordsProps { tallies, may_be_cleared, set_aside }: &RecordsProps) -> Html {
    let ui = use_ui();
    html! {
        <Page title={t!(ui, "records")}>
            if tallies.is_empty() { {note(t!(ui, "no-records"))} }
            <div class="stack">{for tallies.iter().map(|tally| card(&ui, tally))}</div>
            <Backup {may_be_cleared} {set_aside} />
        </Page>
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
        </section>
    }
}
