//! Homework's link, to send, and the box for the codes that come back.

use lianlian::deck::link::LONGEST_FOR_CHAT;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::report_page::{Intake, Problem, ReportMessage};
use yew::prelude::*;

use crate::components::{Card, QrCode, SendButtons, Ui, alert, field, note, typed, use_lan, use_ui};
use crate::services::address::Reach;

/// A paste of something else altogether could have thousands.
const MOST_PROBLEMS_SHOWN: usize = 100;

#[derive(PartialEq, Properties)]
pub struct HomeworkLinkProps {
    pub link: String,
    pub goal: u8,
    pub cards: usize,
    pub preferred: String,
    /// Whether no code has come yet, so that sending it is the next step.
    pub is_new: bool,
}

#[component]
pub fn HomeworkLink(HomeworkLinkProps { link, goal, cards, preferred, is_new }: &HomeworkLinkProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    // It must not fold up over a paste, and move the answer from under the eye.
    let open = *use_state(|| *is_new);
    let lan = use_lan(preferred);
    let (page, reach) = lan.page();
    let link = format!("{page}{}", Route::Homework(link.clone()));
    html! {
        <details class="card homework-link" {open}>
            <summary><h2>{t!(ui, "send-homework")}</h2></summary>
            <div class="stack">
                <p>{t!(ui, "homework-goal", cards = *cards, count = *goal)}</p>
                if reach != Reach::Anyone { {alert(t!(ui, "homework-out-of-reach"))} }
                if link.len() > LONGEST_FOR_CHAT { {alert(t!(ui, "link-long-for-chat"))} }
                {lan.switch(&ui)}
                <SendButtons text={link.clone()} field={&input} />
                {field(t!(ui, "the-link"), html! { <input ref={input.clone()} readonly=true value={link.clone()} /> })}
                <details><summary>{t!(ui, "qr-code")}</summary><QrCode text={link} too_long={t!(ui, "deck-too-long-for-qr")} /></details>
            </div>
        </details>
    }
}

#[derive(PartialEq, Properties)]
pub struct CollectingProps {
    pub intake: Option<Intake>,
}

/// The text stays, since a bad code is named by its line in it.
#[component]
pub fn Collecting(CollectingProps { intake }: &CollectingProps) -> Html {
    let ui = use_ui();
    let text = use_state(String::new);
    let oninput = use_callback((ui.clone(), text.setter()), |event, (ui, text)| {
        let typed = typed(event);
        text.set(typed.clone());
        ui.act(ReportMessage::Paste(typed));
    });
    html! {
        <Card title={t!(ui, "collect-results")}>
            {field(t!(ui, "paste-codes"), html! { <textarea rows="4" dir="auto" spellcheck="false" value={(*text).clone()} {oninput} /> })}
            <div class="stack" role="status">
                if let Some(intake) = intake { {outcome(&ui, intake, text.trim().is_empty())} }
            </div>
            {note(t!(ui, "for-honest-pupils"))}
        </Card>
    }
}

fn outcome(ui: &Ui, Intake { read, problems }: &Intake, is_blank: bool) -> Html {
    let problem = |(line, problem): &(usize, Problem)| match problem {
        Problem::Damaged(excerpt) => t!(ui, "code-damaged-at", line = *line, excerpt = excerpt),
        Problem::Newer(excerpt) => t!(ui, "code-newer-at", line = *line, excerpt = excerpt),
        Problem::OtherHomework(name) => t!(ui, "code-for-other-homework", line = *line, player = name),
    };
    html! {
        <>
            if *read > 0 {
                <p><b>{t!(ui, "codes-read", count = *read)}</b></p>
            } else if problems.is_empty() && !is_blank {
                <p>{t!(ui, "no-codes-found")}</p>
            }
            if !problems.is_empty() {
                <div class="alert">for found in problems.iter().take(MOST_PROBLEMS_SHOWN) { <p>{problem(found)}</p> }</div>
            }
        </>
    }
}
