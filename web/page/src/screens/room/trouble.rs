//! What is said when the room is out of reach, or has gone.

use lianlian::room::protocol::Refusal;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::room::{RoomMessage, RoomView};
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Ui, alert, primary};
use crate::wording;

pub fn trouble(ui: &Ui, room: &RoomView) -> Html {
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
