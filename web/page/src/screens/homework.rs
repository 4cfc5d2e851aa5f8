//! A pupil's homework: its page, and its board.

use lianlian::room::limits;
use lianlian_board::Board;
use lianlian_locales::t;
use lianlian_model::common::fault::Fault;
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::homework::{HomeworkMessage, HomeworkView, Work};
use lianlian_model::navigation::route::Route;
use yew::prelude::*;

use crate::components::{
    Card, Icon, Page, SendButtons, Ui, alert, button, dead_end, field, heading, missed_cards, note, round,
    sound_button, typed, use_ui,
};
use crate::services::address::{self, Reach};
use crate::services::device;
use crate::wording;

pub fn screen(ui: &Ui, homework: Result<HomeworkView, Fault>, board: &Board, has_sound: bool) -> Html {
    match homework {
        Ok(homework) if homework.is_playing => {
            html! { <HomeworkBoard {homework} board={board.clone()} {has_sound} /> }
        }
        Ok(homework) => html! { <Homework {homework} /> },
        Err(fault) => dead_end(ui, t!(ui, "homework"), wording::link_fault(ui, fault)),
    }
}

#[derive(PartialEq, Properties)]
struct HomeworkProps {
    homework: HomeworkView,
}

#[component]
fn Homework(HomeworkProps { homework }: &HomeworkProps) -> Html {
    let ui = use_ui();
    let HomeworkView { deck, work, name, .. } = homework;
    let is_done = work.as_ref().is_some_and(|work| work.left == 0);
    let form = html! { <NameForm key={name.clone()} homework={homework.clone()} /> };
    html! {
        <Page title={t!(ui, "homework")}>
            <section class="banner" data-result={is_done.then_some("won")}>
                <h2 dir="auto">{wording::deck_with_units(&ui, deck, &homework.units)}</h2>
                <p>
                    if is_done { <b>{t!(ui, "homework-done", player = name)}</b> } else { {t!(ui, "homework-goal", cards = homework.cards, count = homework.goal)} }
                </p>
                if work.is_some() { {progress(&ui, homework)} }
            </section>
            if !is_done { <section class="card">{form.clone()}</section> }
            if let Some(work) = work {
                <Sending work={work.clone()} />
                {missed_cards(&ui, &work.missed)}
            }
            <section class="card">
                if homework.can_keep { {note(t!(ui, "keep-to-review"))} }
                <div class="actions">
                    if homework.can_keep { {button(&ui, t!(ui, "keep-deck"), UpdateMessage::Keep(wording::deck(&ui, deck)))} }
                    <a class="button" href={Route::Deck(deck.id.clone(), None).to_string()}>{t!(ui, "see-the-cards")}</a>
                </div>
                if is_done { <details><summary>{t!(ui, "someone-else")}</summary>{form}</details> }
                <button class="quiet" onclick={ui.on(HomeworkMessage::Collect)}>{t!(ui, "collect-here")}</button>
            </section>
        </Page>
    }
}

#[component]
fn NameForm(HomeworkProps { homework }: &HomeworkProps) -> Html {
    let ui = use_ui();
    let is_done = homework.work.as_ref().is_some_and(|work| work.left == 0);
    let name = use_state(|| if is_done { String::new() } else { homework.name.clone() });
    let oninput = use_callback(name.setter(), |event, name| name.set(typed(event)));
    let goes_on = homework.work.is_some() && *name == homework.name;
    html! {
        <form class="stack room-entry" onsubmit={ui.on_submit(HomeworkMessage::Start(device::normalised(&name)))}>
            {field(t!(ui, "your-name"), html! {
                <input value={(*name).clone()} maxlength={limits::NAME.to_string()} autocomplete="name" enterkeyhint="go" {oninput} />
            })}
            if homework.lacks_name { {alert(t!(ui, "homework-needs-name"))} }
            <button class="button primary">{if goes_on { t!(ui, "go-on") } else { t!(ui, "start") }}</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct SendingProps {
    work: Work,
}

#[component]
fn Sending(SendingProps { work }: &SendingProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let (label, value) = match address::of_page() {
        (page, Reach::Anyone) => (t!(ui, "the-link"), format!("{page}{}", Route::Reports(work.code.clone()))),
        _ => (t!(ui, "the-code"), work.code.clone()),
    };
    let contents = html! {
        <div class="stack">
            <SendButtons text={value.clone()} field={&input} />
            {field(label, html! { <input ref={input.clone()} readonly=true {value} /> })}
        </div>
    };
    html! {
        if work.left == 0 {
            <Card title={t!(ui, "send-result")}>{contents}</Card>
        } else {
            <details class="card"><summary>{t!(ui, "send-so-far")}</summary>{contents}</details>
        }
    }
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    homework: HomeworkView,
    board: Board,
    has_sound: bool,
}

#[component]
fn HomeworkBoard(BoardProps { homework, board, has_sound }: &BoardProps) -> Html {
    let ui = use_ui();
    use_effect_with(board.clone(), Board::measure);
    use_effect_with(board.clone(), Board::restyle);
    html! {
        <main class="play homework">
            <header class="bar">
                {round(&ui, Icon::BACK, t!(ui, "back"), HomeworkMessage::Stop)}
                {heading(&t!(ui, "homework"))}
            </header>
            {sound_button(&ui, *has_sound)}
            <div class="gauges">{progress(&ui, homework)}</div>
            <div class="felt" />
            <div class="stage">{Html::VRef(board.element().into())}</div>
        </main>
    }
}

fn progress(ui: &Ui, HomeworkView { needed, work, .. }: &HomeworkView) -> Html {
    let done = work.as_ref().map_or(0, |work| needed - work.left);
    html! {
        <label class="homework-progress" data-done={done.to_string()}>
            <progress max={needed.to_string()} value={done.to_string()} />
            <span>{t!(ui, "homework-progress", done = done, needed = *needed)}</span>
        </label>
    }
}
