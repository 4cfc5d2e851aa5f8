//! A room while the player has no board: before a round, beside one, and after it.

use lianlian_locales::t;
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::navigation::route::Route;
use lianlian_model::room::{RoomMessage, RoomView};
use lianlian_model::{Dialog, Message};
use yew::prelude::*;

use super::controls::next_step;
use super::invitation::Invitation;
use super::players::players;
use super::setup::setup;
use super::trouble::trouble;
use super::{class, results};
use crate::components::{Ui, back_link, button, heading, note, use_ui};
use crate::screens::reports::{Findings, download_button};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct LobbyProps {
    pub room: RoomView,
}

#[component]
pub fn Lobby(LobbyProps { room }: &LobbyProps) -> Html {
    let ui = use_ui();
    let round = room.round.as_ref();
    let roster = room.roster.as_deref().filter(|_| room.refusal.is_none());
    let is_under_way = round.is_some_and(|round| !round.is_over);
    let is_over = round.is_some_and(|round| round.is_over);
    let invitation = roster.map(|_| html! { <Invitation room={room.clone()} /> });
    html! {
        <main class="page lobby" data-room={room.code.to_string()} data-leads={(room.is_host && round.is_none()).then_some("invite")}>
            <header class="page-head">
                {back_link(&ui, &Route::Friends)}
                {heading(&t!(ui, "room-title", code = room.code.spaced()))}
                if roster.is_some() { <button class="chip" onclick={ui.on(Message::Open(Dialog::LeaveRoom))}>{t!(ui, "leave-room")}</button> }
            </header>
            <div class="stack trouble">{trouble(&ui, room)}</div>
            <div class="stack happening">
                if let Some(round) = round { {results::round(&ui, round)} }
                if let Some(roster) = roster { {class::own_card(&ui, room, roster)} }
                {roster.and_then(|roster| next_step(&ui, room, roster)).unwrap_or_default()}
                {keeping(&ui, room)}
                {report(&ui, room)}
                if let Some(round) = round { {results::details(&ui, round, room.is_host)} }
                if let Some(roster) = roster {
                    if round.is_none() { {players(&ui, room, roster)} }
                    if !is_under_way || room.is_host { {setup(&ui, room)} }
                }
            </div>
            <div class="stack aside">
                {invitation.clone().filter(|_| !is_over).unwrap_or_default()}
                if let Some(roster) = roster.filter(|_| round.is_some()) { {players(&ui, room, roster)} }
                {invitation.filter(|_| is_over).unwrap_or_default()}
            </div>
            <p class="unseen" aria-live="polite">
                {round.map(|round| results::headline(&ui, round)).or_else(|| roster.map(|roster| t!(ui, "head-count", count = roster.players.len())))}
            </p>
        </main>
    }
}

fn keeping(ui: &Ui, room: &RoomView) -> Html {
    let Some(title) = &room.deck_to_keep else { return Html::default() };
    html! {
        <section class="card">
            if room.round.as_ref().is_some_and(|round| round.class.is_some()) { {note(t!(ui, "keep-to-review"))} }
            {button(ui, t!(ui, "keep-deck"), UpdateMessage::Keep(wording::deck(ui, title)))}
        </section>
    }
}

/// A race's own results say what its report would.
fn report(ui: &Ui, room: &RoomView) -> Html {
    let Some((report, round)) = room.report.as_ref().zip(room.round.as_ref()) else { return Html::default() };
    if round.class.is_none() {
        return download_button(ui, report);
    }
    let replay =
        room.can_replay_hardest.then(|| button(ui, t!(ui, "play-hardest"), RoomMessage::StartHardest));
    html! {
        <>
            <Findings report={report.clone()} replay={replay.unwrap_or_default()} />
            {note(t!(ui, "report-is-kept"))}
        </>
    }
}
