//! One kind of game in the records: its figures, trend, top ten and history.

use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;
use lianlian_locales::{Text, t};
use lianlian_model::archive::ArchiveMessage;
use lianlian_model::games::recipe::Recipe;
use lianlian_model::navigation::route::Route;
use lianlian_model::records::results::Reading;
use lianlian_model::records::{Group, Sheet};
use lianlian_model::{Dialog, GameMessage, Message};
use yew::prelude::*;

use super::overview::{figures, if_incomplete};
use crate::action::Task;
use crate::components::{Card, Icon, Page, Ui, button, icon, note, round, stars, trend, use_ui};
use crate::services::device::DateStyle;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct RecordProps {
    pub group: Group,
    pub reading: Reading,
    /// `None` while results are being read.
    pub sheet: Option<Sheet>,
}

#[component]
pub fn Record(RecordProps { group, reading, sheet }: &RecordProps) -> Html {
    let ui = use_ui();
    html! {
        <Page title={wording::group(&ui, group)} back={Route::Records}>
            {if_incomplete(&ui, *reading)}
            if let Some(sheet) = sheet.as_ref().filter(|sheet| !sheet.history.is_empty()) {
                <section class="card" data-ranking={group.name()}>
                    {figures(&ui, &sheet.tally, true)}
                    {group.measure().and_then(|measure| trend(&ui, measure, &sheet.trend)).unwrap_or_default()}
                </section>
                {top(&ui, t!(ui, "top-ten"), &sheet.top)}
                {top(&ui, t!(ui, "top-ten-with-help"), &sheet.top_with_help)}
                <Card title={t!(ui, "each-game")}>
                    <ul class="history">{for sheet.history.iter().map(|outcome| entry(&ui, group, outcome))}</ul>
                    <div class="actions">
                        if sheet.has_more { {button(&ui, t!(ui, "show-more"), ArchiveMessage::ShowMore)} }
                        {button(&ui, t!(ui, "export-csv"), Task::ExportResults(Some(group.clone()), Text::clone(&ui)))}
                    </div>
                </Card>
            } else if *reading == Reading::Done {
                {note(t!(ui, "no-records"))}
            }
        </Page>
    }
}

pub fn line(ui: &Ui, outcome: &Outcome) -> String {
    format!("{} · {}", wording::result(ui, outcome), particulars(ui, outcome, DateStyle::Moment))
}

fn particulars(ui: &Ui, outcome: &Outcome, style: DateStyle) -> String {
    [wording::result_tags(ui, outcome), vec![wording::moment(ui, outcome.at, style)]].concat().join(" · ")
}

fn top(ui: &Ui, title: String, best: &[Outcome]) -> Html {
    html! {
        if !best.is_empty() {
            <Card {title}>
                <ol class="top">
                    for outcome in best {
                        <li><b>{wording::result(ui, outcome)}</b><span class="note">{particulars(ui, outcome, DateStyle::Day)}</span></li>
                    }
                </ol>
            </Card>
        }
    }
}

fn entry(ui: &Ui, group: &Group, outcome: &Outcome) -> Html {
    let recipe =
        Ranking::parse(&outcome.ranking).and_then(|ranking| Recipe::stored(ranking.game(), &outcome.deal));
    let again = recipe
        .map(|recipe| (recipe.route(None), t!(ui, "play-number-again", number = recipe.number.to_string())));
    html! {
        <li key={&*outcome.id}>
            <span>
                <b>{wording::result(ui, outcome)}</b>
                if *group == Group::Journey && outcome.won { {stars(ui, outcome.mark.min(3) as u8)} }
                <small>{particulars(ui, outcome, DateStyle::Moment)}</small>
            </span>
            if let Some((route, label)) = again {
                <a class="round" href={route.to_string()} aria-label={label.clone()} title={label}>{icon(Icon::RESTART)}</a>
            }
            if outcome.reply.is_some() {
                {round(ui, Icon::SEND, t!(ui, "send-reply"), GameMessage::Reply(outcome.id.clone()))}
            }
            {round(ui, Icon::BIN, t!(ui, "delete"), Message::Open(Dialog::DeleteResult(outcome.clone())))}
        </li>
    }
}
