//! The teacher's first screen, with the list of reports, and the page of one.

use std::rc::Rc;

use lianlian::CodeError;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::report::{Report, Source};
use lianlian_locales::t;
use lianlian_model::navigation::route::{Manual, Route};
use lianlian_model::report_page::{Intake, ReportsView};
use lianlian_model::reports::Summary;
use lianlian_model::{Dialog, Message};
use yew::prelude::*;

use super::collecting::{Collecting, HomeworkLink};
use super::findings::Findings;
use crate::action::Task;
use crate::components::{Card, Icon, Page, Ui, alert, button, icon, note, use_page, use_ui, way};
use crate::screens::manual;
use crate::services::device::DateStyle;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct ReportsProps {
    pub view: ReportsView,
    pub is_list: bool,
    /// Which of this computer's addresses the player prefers.
    pub preferred: String,
}

#[component]
pub fn Reports(ReportsProps { view, is_list, preferred }: &ReportsProps) -> Html {
    let ui = use_ui();
    let contents = match view {
        ReportsView::Loading => Html::default(),
        ReportsView::Failed(fault) => alert(t!(ui, "reports-unread", fault = wording::fault(&ui, *fault))),
        ReportsView::List(reports) => html! { <List reports={reports.clone()} /> },
        ReportsView::One(report, intake) => one(&ui, report, intake, preferred),
        ReportsView::NotHere => alert(t!(ui, "report-not-here")),
        ReportsView::ForUnknownHomework(name) => alert(t!(ui, "unknown-homework", player = name)),
        ReportsView::BadCode(CodeError::Newer) => alert(t!(ui, "link-newer")),
        ReportsView::BadCode(_) => alert(t!(ui, "link-damaged")),
    };
    if !is_list {
        let title = if let ReportsView::One(report, _) = view {
            wording::report_title(&ui, report)
        } else {
            t!(ui, "reports")
        };
        return html! { <Page {title} back={Route::Reports(String::new())}>{contents}</Page> };
    }
    html! {
        <Page title={t!(ui, "teach-a-class")} back={Route::Friends}>
            {way(Route::NewClass(None), Icon::PEOPLE, t!(ui, "class-game"), t!(ui, "about-class-room"))}
            {way(Route::Decks, Icon::PENCIL, t!(ui, "homework"), t!(ui, "how-to-set-homework"))}
            {manual::link(&ui, Manual::Teaching)}
            {contents}
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct ListProps {
    reports: Vec<Rc<Report>>,
}

#[component]
fn List(ListProps { reports }: &ListProps) -> Html {
    let ui = use_ui();
    let (shown, more) = use_page(reports.len());
    html! {
        <Card title={t!(ui, "reports")}>
            {note(t!(ui, "about-reports"))}
            <ul class="history reports">
                for report in reports.iter().take(shown) {
                    <li>
                        <a href={Route::Reports(report.id.clone()).to_string()}>
                            <span><b dir="auto">{wording::report_title(&ui, report)}</b>{" "}<small>{facts(&ui, report)}</small></span>
                            {icon(Icon::NEXT)}
                        </a>
                    </li>
                }
            </ul>
            {more}
        </Card>
    }
}

fn one(ui: &Ui, report: &Rc<Report>, intake: &Option<Intake>, preferred: &str) -> Html {
    let hardest = Summary::of(report).hardest_as_deck(report, t!(ui, "hardest-cards"));
    let replay = hardest
        .map(|deck| button(ui, t!(ui, "play-hardest"), Task::Go(Route::Deck(deck, Some(GameKind::Match)))));
    html! {
        <>
            {note(facts(ui, report))}
            if let Source::Homework { link, goal } = &report.source {
                <HomeworkLink link={link.clone()} goal={*goal} cards={report.cards.len()} preferred={preferred.to_owned()} is_new={report.pupils.is_empty()} />
                <Collecting intake={intake.clone()} />
            }
            if !report.pupils.is_empty() { <Findings report={report.clone()} replay={replay.unwrap_or_default()} /> }
            {button(ui, t!(ui, "delete-report"), Message::Open(Dialog::DeleteReport))}
        </>
    }
}

fn facts(ui: &Ui, report: &Report) -> String {
    let moment = wording::moment(ui, report.at, DateStyle::Moment);
    [wording::report_kind(ui, report), moment, t!(ui, "head-count", count = report.pupils.len())].join(" · ")
}
