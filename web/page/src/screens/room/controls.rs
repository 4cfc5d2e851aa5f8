//! Starting a round, and running it. None of it is private, so the wall has it too.

use lianlian::matching::Drill;
use lianlian::room::protocol::Roster;
use lianlian_locales::t;
use lianlian_model::games::controls::Timer;
use lianlian_model::room::{HostAction, RoomMessage, RoomView, RoundStandings, Start};
use lianlian_model::{Dialog, Message};
use yew::prelude::*;

use crate::components::{Icon, Ui, captioned};

/// What the host can do with a round that is under way.
pub fn round_tools(ui: &Ui, round: &RoundStandings, class: &'static str) -> Html {
    let tool = |picture, label, message: Message| html! { <button {class} onclick={ui.on(message)}>{captioned(picture, label)}</button> };
    let (picture, label) =
        if round.is_paused { (Icon::PLAY, t!(ui, "resume")) } else { (Icon::PAUSE, t!(ui, "pause")) };
    html! {
        <>
            {tool(picture, label, HostAction::Pause(!round.is_paused).into())}
            if matches!(round.timer, Timer::Countdown { .. }) { {tool(Icon::PLUS, t!(ui, "add-minute"), HostAction::AddMinute.into())} }
            {tool(Icon::FLAG, t!(ui, "end-round"), Message::Open(Dialog::EndRound))}
        </>
    }
}

pub fn next_step(ui: &Ui, room: &RoomView, roster: &Roster) -> Option<Html> {
    if let Some(round) = room.round.as_ref().filter(|round| !round.is_over) {
        return room.is_host.then(|| html! { <div class="actions">{round_tools(ui, round, "button")}</div> });
    }
    let is_class = roster.setup.rules.is_class();
    let starter = roster.players.iter().find(|player| player.seat == roster.starter)?;
    let word = match room.start {
        Start::NotMine => Some(t!(ui, "waiting-for-start", player = &starter.name)),
        Start::NeedsPlayers if is_class => Some(t!(ui, "waiting-for-class")),
        Start::NeedsCards => Some(t!(ui, "needs-cards", count = Drill::FEWEST_CARDS)),
        Start::NeedsPlayers => Some(t!(ui, "needs-players")),
        Start::NeedsDeck => Some(t!(ui, "fetching-deck")),
        Start::Ready if !room.is_host => Some(t!(ui, "host-is-away")),
        Start::Ready => roster
            .round
            .as_ref()
            .filter(|round| round.deal.setup == roster.setup && !is_class)
            .map(|_| t!(ui, "rematch")),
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
