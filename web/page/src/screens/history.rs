//! The dialog that lists one kind of game's results, to delete any of them.

use lianlian_formats::results::Outcome;
use lianlian_locales::t;
use lianlian_model::message::Dialog;
use lianlian_model::records::{self, Group};
use lianlian_model::{HISTORY_PAGE, Message, Model};
use yew::prelude::*;

use crate::components::{Icon, Modal, Ui, button, note, round, use_ui};
use crate::services::device;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct HistoryProps {
    group: Group,
    latest: Vec<Outcome>,
    has_more: bool,
}

impl HistoryProps {
    pub fn of(model: &Model, group: Group, shown: usize) -> Self {
        let all = records::history(model.store().results(), &group);
        Self { has_more: all.len() > shown, latest: all.into_iter().take(shown).cloned().collect(), group }
    }
}

#[component]
pub fn History(HistoryProps { group, latest, has_more }: &HistoryProps) -> Html {
    let ui = use_ui();
    let entry = |outcome: &Outcome| {
        let delete = Message::Open(Dialog::DeleteResult(group.clone(), outcome.clone()));
        html! { <li><span>{line(&ui, outcome)}</span>{round(&ui, Icon::BIN, t!(ui, "delete"), delete)}</li> }
    };
    let more = Message::Open(Dialog::History(group.clone(), latest.len() + HISTORY_PAGE));
    html! {
        <Modal title={wording::group(&ui, group)}>
            if latest.is_empty() {
                {note(t!(ui, "no-records"))}
            } else {
                <ul class="history">{for latest.iter().map(entry)}</ul>
            }
            if *has_more { {button(&ui, t!(ui, "show-more"), more)} }
        </Modal>
    }
}

pub fn line(ui: &Ui, outcome: &Outcome) -> String {
    let result = if outcome.won { wording::duration(ui, outcome.time) } else { t!(ui, "not-won") };
    let parts = [
        Some(result),
        outcome.helped.then(|| t!(ui, "with-help")),
        Some(device::date_and_time(outcome.at, ui.language().locale)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
