//! Opening a room, or joining one.

use lianlian::room::protocol::Refusal;
use lianlian::room::{Code, limits};
use lianlian_locales::t;
use lianlian_model::navigation::route::{Entrance, Route};
use lianlian_model::room::{EntryError, EntryView, RoomMessage};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Card, Page, SendButtons, alert, field, note, primary, typed, use_ui};
use crate::services::{address, device, host};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct EntryProps {
    pub entry: EntryView,
}

#[component]
pub fn EntryScreen(EntryProps { entry }: &EntryProps) -> Html {
    let ui = use_ui();
    let title = match entry.code {
        Some(code) => t!(ui, "room-title", code = code.spaced()),
        None if entry.is_class => t!(ui, "class-game"),
        None => t!(ui, "play-in-a-room"),
    };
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
            } else if let Some(room) = entry.code.filter(|_| entry.error != Some(EntryError::Refused(Refusal::NoRoom))) {
                <details class="card" open={entry.error == Some(EntryError::Refused(Refusal::WrongSeatCode))}>
                    <summary>{t!(ui, "have-a-seat-code")}</summary>
                    <CodeForm room={Some(room)} />
                </details>
            } else if !entry.is_class {
                <Card title={t!(ui, "have-a-room-code")}><CodeForm room={None} /></Card>
            }
        </Page>
    }
}

#[component]
fn NameForm(EntryProps { entry }: &EntryProps) -> Html {
    let ui = use_ui();
    let name = use_state(|| entry.name.clone());
    let oninput = use_callback(name.setter(), |event, name| name.set(typed(event)));
    let onsubmit = ui.on_submit(RoomMessage::Join(device::normalised(&name)));
    html! {
        <form class="card room-entry" {onsubmit}>
            if entry.code.is_none() { <p>{if entry.is_class { t!(ui, "about-class-room") } else { t!(ui, "about-rooms") }}</p> }
            {field(t!(ui, "your-name"), html! {
                <input value={(*name).clone()} maxlength={limits::NAME.to_string()} autocomplete="nickname" enterkeyhint="go" {oninput} />
            })}
            <button class="button primary" aria-disabled={entry.is_waiting.to_string()}>
                {if entry.code.is_some() { t!(ui, "join") } else { t!(ui, "create-room") }}
            </button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct CodeProps {
    /// With one, the code is for a seat in it. Without, it is a room's.
    room: Option<Code>,
}

#[component]
fn CodeForm(CodeProps { room }: &CodeProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let is_wrong = use_state(|| false);
    let onsubmit = use_callback(
        (ui.clone(), input.clone(), is_wrong.setter(), *room),
        |event: SubmitEvent, (ui, input, is_wrong, room)| {
            event.prevent_default();
            let text = input
                .cast::<HtmlInputElement>()
                .map(|input| device::plain(&input.value()))
                .unwrap_or_default();
            let route = match (Route::room_in(&text), *room) {
                (Some(Route::Room(seat, Entrance::Form)), Some(room)) => {
                    Some(Route::Room(room, Entrance::Seat(seat)))
                }
                (route, _) => route,
            };
            is_wrong.set(route.is_none());
            if let Some(route) = route {
                ui.act(Task::Go(route));
            }
        },
    );
    let (label, wrong) = match room {
        Some(_) => (t!(ui, "seat-code"), t!(ui, "refused-seat-code")),
        None => (t!(ui, "room-code"), t!(ui, "bad-room-code")),
    };
    html! {
        <>
            <form class="entry" {onsubmit}>
                {field(label, html! { <input ref={input} inputmode="numeric" autocomplete="off" /> })}
                <button class="button">{t!(ui, "go-to-room")}</button>
            </form>
            if *is_wrong { {alert(wrong)} }
        </>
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
