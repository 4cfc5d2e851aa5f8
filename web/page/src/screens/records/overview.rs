//! The records: a card for each kind of game that has been played.

use lianlian::link::Level;
use lianlian_formats::game_kind::GameKind;
use lianlian_locales::{Text, t};
use lianlian_model::archive::ArchiveMessage;
use lianlian_model::navigation::route::Route;
use lianlian_model::records::results::Reading;
use lianlian_model::records::{Group, Measure, Tally};
use lianlian_model::{Dialog, Message, View};
use yew::prelude::*;

use super::backup::{Backup, BackupProps};
use crate::action::Task;
use crate::components::{Icon, Page, Ui, alert, button, fact, icon, note, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct RecordsProps {
    reading: Reading,
    tallies: Vec<Tally>,
    backup: BackupProps,
}

impl RecordsProps {
    pub fn of(model: View) -> Self {
        let results = model.store().results();
        let is_settled = results.reading() != Reading::UnderWay && !model.is_importing();
        Self {
            reading: if is_settled { results.reading() } else { Reading::UnderWay },
            tallies: model.tallies().unwrap_or_default(),
            backup: BackupProps::of(model),
        }
    }
}

#[component]
pub fn Records(RecordsProps { reading, tallies, backup }: &RecordsProps) -> Html {
    let ui = use_ui();
    let section = |game: Option<GameKind>| {
        let cards: Vec<Html> =
            tallies.iter().filter(|tally| tally.group.game() == game).map(|tally| card(&ui, tally)).collect();
        html! {
            if !cards.is_empty() {
                <section class="stack">
                    <h2>{game.map_or_else(|| t!(ui, "other-games"), |game| wording::game(&ui, game))}</h2>
                    <div class="kinds">{for cards}</div>
                </section>
            }
        }
    };
    html! {
        <Page title={t!(ui, "records")} is_wide=true>
            if let Some(report) = backup.report { {super::backup::account(&ui, report)} }
            if *reading != Reading::UnderWay || tallies.is_empty() { {if_incomplete(&ui, *reading)} }
            if *reading == Reading::Done && tallies.is_empty() {
                <p class="nothing-yet">{icon(Icon::CUP)}{t!(ui, "no-records")}</p>
            }
            {for GameKind::all().map(Some).chain([None]).map(section)}
            <Backup ..backup.clone() />
            if *reading == Reading::Done && !tallies.is_empty() {
                <div class="actions">
                    {button(&ui, t!(ui, "export-csv"), Task::ExportResults(None, Text::clone(&ui)))}
                    {button(&ui, t!(ui, "delete-results"), Message::Open(Dialog::DeleteResults))}
                </div>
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
                {button(ui, t!(ui, "try-again"), ArchiveMessage::ReadAgain)}
            </>
        },
    }
}

fn card(ui: &Ui, tally: &Tally) -> Html {
    html! {
        <section class="card kind" data-ranking={tally.group.name()}>
            <h3>
                <a href={Route::Record(tally.group.name()).to_string()}>{wording::kind(ui, &tally.group)}{icon(Icon::NEXT)}</a>
            </h3>
            {figures(ui, tally, false)}
        </section>
    }
}

pub fn figures(ui: &Ui, tally: &Tally, in_full: bool) -> Html {
    let Tally { group, played, decided, won, .. } = tally;
    let details = if let Group::Ranked(ranking) = group { wording::details(ui, *ranking) } else { None };
    let timed = |name, time: Option<u64>| time.map(|time| fact(name, wording::duration(ui, time)));
    let share =
        |wins: usize| Some(t!(ui, "percent", share = (200 * wins + decided).checked_div(2 * decided)?));
    let has_wins = group.measure().is_some_and(|measure| measure != Measure::Boards) && !group.is_together();
    let [best_run, best_helped_run] = tally.best_runs.map(|run| run.map(|run| wording::run(ui, run)));
    let win_rate = share(*won).filter(|_| has_wins);
    let winners =
        tally.winners.iter().take(if in_full { usize::MAX } else { 3 }).map(|(seat, name, wins)| {
            fact(
                wording::named(ui, *seat, name),
                t!(ui, "wins-and-share", wins = wins, share = share(*wins).unwrap_or_default()),
            )
        });
    html! {
        <>
            {details.map(note).unwrap_or_default()}
            <dl class="facts">
                {fact(t!(ui, "played"), wording::number(ui, *played as u64))}
                if let Some(rate) = win_rate { {fact(t!(ui, "win-rate"), rate)} }
                {for winners}
                if let Some(stars) = tally.stars { {fact(t!(ui, "stars"), format!("{stars} / {}", 3 * Level::all().count()))} }
                {timed(t!(ui, "best"), tally.best).unwrap_or_default()}
                if in_full || tally.best.is_none() { {timed(t!(ui, "best-with-help"), tally.best_with_help).unwrap_or_default()} }
                if let Some(run) = best_run.clone() { {fact(t!(ui, "best"), run)} }
                if let Some(run) = best_helped_run.filter(|_| in_full || best_run.is_none()) { {fact(t!(ui, "best-with-help"), run)} }
                if let Some(days) = tally.streak { {fact(t!(ui, "streak"), days)} }
                if in_full {
                    {timed(t!(ui, "average"), tally.average).unwrap_or_default()}
                    if let Some(score) = tally.top_score { {fact(t!(ui, "top-score"), wording::number(ui, score.into()))} }
                }
            </dl>
        </>
    }
}
