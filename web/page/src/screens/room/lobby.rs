//! A room while the player has no board: before a round, beside one, and after it.

use lianlian::room::protocol::{Refusal, Roster};
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::room::{RoomMessage, RoomView, Start};
use lianlian_model::{Dialog, Message};
use yew::prelude::*;

use super::invitation::Invitation;
use super::players::players;
use super::results;
use super::setup::setup;
use crate::action::Task;
use crate::components::{Ui, alert, back_link, button, heading, primary, use_ui};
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
    let invitation = roster.map(|roster| html! { <Invitation code={room.code} preferred={room.preferred_address.clone()} is_locked={roster.is_locked} /> });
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
                {roster.and_then(|roster| next_step(&ui, room, roster, is_under_way)).unwrap_or_default()}
                if let Some(round) = round { {results::details(&ui, round)} }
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

fn trouble(ui: &Ui, room: &RoomView) -> Html {
    let has_result = room.round.as_ref().is_some_and(|round| round.finish.is_some());
    let kept = has_result.then(|| t!(ui, "result-is-kept"));
    let say = |first: String| alert(wording::sentences(ui, std::iter::once(first).chain(kept.clone())));
    let way_out = html! { <a class="button" href={Route::NewRoom.to_string()}>{t!(ui, "another-room")}</a> };
    match room.refusal {
        None if room.is_connected || room.roster.is_none() && !room.has_failed => Html::default(),
        None if room.has_failed => html! { <>{say(t!(ui, "room-out-of-reach"))}{way_out}</> },
        None => say(t!(ui, "reconnecting")),
        Some(Refusal::NoRoom) => html! { <>{say(t!(ui, "room-has-closed"))}{way_out}</> },
        Some(refusal) => html! {
            <>
                {say(wording::refusal(ui, refusal))}
                {match refusal {
                    Refusal::Elsewhere => primary(ui, t!(ui, "play-here"), RoomMessage::Reconnect),
                    Refusal::OtherVersion => primary(ui, t!(ui, "reload"), Task::Reload),
                    _ => way_out,
                }}
            </>
        },
    }
}

fn next_step(ui: &Ui, room: &RoomView, roster: &Roster, is_under_way: bool) -> Option<Html> {
    if is_under_way {
        return room.is_host.then(|| button(ui, t!(ui, "end-round"), Message::Open(Dialog::EndRound)));
    }
    let starter = roster.players.iter().find(|player| player.seat == roster.starter)?;
    let word = match room.start {
        Start::NotMine => Some(t!(ui, "waiting-for-start", player = &starter.name)),
        Start::NeedsPlayers => Some(t!(ui, "needs-players")),
        Start::NeedsDeck => Some(t!(ui, "fetching-deck")),
        Start::Ready if !room.is_host => Some(t!(ui, "host-is-away")),
        Start::Ready => {
            roster.round.as_ref().filter(|round| round.deal.setup == roster.setup).map(|_| t!(ui, "rematch"))
        }
    };
    let is_ready = room.start == Start::Ready;
    let onclick = is_ready.then(|| ui.on(RoomMessage::Start));
    Some(html! {
        <div class="next-step">
            if room.start != Start::NotMine {
                <button class="button primary" aria-disabled={(!is_ready).to_string()} {onclick}>{t!(ui, "start-round")}</button>
            }
            if let Some(word) = word { <p>{word}</p> }
        </div>
    })
}
