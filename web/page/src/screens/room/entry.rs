//! Opening a room, or joining one.

use lianlian::room::limits;
use lianlian::room::protocol::Refusal;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::room::{EntryError, EntryView, RoomMessage};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Card, Page, SendButtons, Ui, alert, field, note, primary, typed, use_ui};
use crate::services::{address, device, host};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct EntryProps {
    pub entry: EntryView,
}

#[component]
pub fn EntryScreen(EntryProps { entry }: &EntryProps) -> Html {
    let ui = use_ui();
    let title = entry
        .code
        .map_or_else(|| t!(ui, "play-in-a-room"), |code| t!(ui, "room-title", code = code.spaced()));
    let error = entry.error.map(|error| match error {
        EntryError::NoServer => t!(ui, "no-rooms-here"),
        EntryError::Unreachable => t!(ui, "rooms-unreachable"),
        EntryError::Refused(refusal) => wording::refusal(&ui, refusal),
    });
    let has_server = entry.error != Some(EntryError::NoServer);
    html! {
        <Page {title} back={Route::Friends}>
            if has_server { <NameForm entry={entry.clone()} /> }
            {error.map(alert).unwrap_or_default()}
            if entry.error == Some(EntryError::Refused(Refusal::OtherVersion)) { {primary(&ui, t!(ui, "reload"), Task::Reload)} }
            if matches!(entry.error, Some(EntryError::NoServer | EntryError::Unreachable)) {
                if !host::is_one_file() { <RaceByLink race={entry.race.clone()} /> }
            } else if entry.code.is_none() || entry.error == Some(EntryError::Refused(Refusal::NoRoom)) {
                <CodeForm />
            }
        </Page>
    }
}

#[component]
fn NameForm(EntryProps { entry }: &EntryProps) -> Html {
    let ui = use_ui();
    let name = use_state(|| entry.name.clone());
    let oninput = use_callback(name.setter(), |event, name| name.set(typed(event)));
    let onsubmit = submitting(&ui, RoomMessage::Join(device::normalised(&name)));
    html! {
        <form class="card room-entry" {onsubmit}>
            if entry.code.is_none() { <p>{t!(ui, "about-rooms")}</p> }
            {field(t!(ui, "your-name"), html! {
                <input value={(*name).clone()} maxlength={limits::NAME.to_string()} autocomplete="nickname" enterkeyhint="go" {oninput} />
            })}
            <button class="button primary" aria-disabled={entry.is_waiting.to_string()}>
                {if entry.code.is_some() { t!(ui, "join") } else { t!(ui, "create-room") }}
            </button>
        </form>
    }
}

#[component]
fn CodeForm() -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let is_wrong = use_state(|| false);
    let onsubmit = use_callback(
        (ui.clone(), input.clone(), is_wrong.setter()),
        |event: SubmitEvent, (ui, input, is_wrong)| {
            event.prevent_default();
            let text = input
                .cast::<HtmlInputElement>()
                .map(|input| device::plain(&input.value()))
                .unwrap_or_default();
            let code = Route::room_in(&text);
            is_wrong.set(code.is_none());
            if let Some(code) = code {
                ui.act(Task::Go(Route::Room(code)));
            }
        },
    );
    html! {
        <Card title={t!(ui, "have-a-room-code")}>
            <form class="entry" {onsubmit}>
                {field(t!(ui, "room-code"), html! { <input ref={input} inputmode="numeric" autocomplete="off" /> })}
                <button class="button">{t!(ui, "go-to-room")}</button>
            </form>
            if *is_wrong { {alert(t!(ui, "bad-room-code"))} }
        </Card>
    }
}

#[derive(PartialEq, Properties)]
struct RaceProps {
    race: Route,
}

#[component]
fn RaceByLink(RaceProps { race }: &RaceProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let link = format!("{}{race}", address::of_page().0);
    html! {
        <Card title={t!(ui, "race-by-link")}>
            {note(t!(ui, "about-race-by-link"))}
            {field(t!(ui, "the-link"), html! { <input ref={input.clone()} readonly=true value={link.clone()} /> })}
            <SendButtons text={link} field={&input} />
            <a class="button" href={race.to_string()}>{t!(ui, "open-this-game")}</a>
        </Card>
    }
}

fn submitting(ui: &Ui, message: RoomMessage) -> Callback<SubmitEvent> {
    ui.with(move |event: SubmitEvent| {
        event.prevent_default();
        message.clone()
    })
}
