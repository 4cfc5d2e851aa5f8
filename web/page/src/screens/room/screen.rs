//! Which of a room's screens is on show.

use lianlian_board::Board;
use lianlian_model::View;
use lianlian_model::navigation::route::{Entrance, Route};
use yew::prelude::*;

use super::entry::EntryScreen;
use super::lobby::Lobby;
use super::race::RoomBoard;
use super::wall::Wall;
use crate::services::wake_lock;

pub fn screen(model: View, board: &Board) -> Html {
    let Some(room) = model.room() else {
        return html! { if let Some(entry) = model.room_entry() { <EntryScreen {entry} /> } };
    };
    let is_wall = matches!(model.route, Route::Room(_, Entrance::Wall));
    let is_under_way = room.round.as_ref().is_some_and(|round| !round.is_over);
    let stays_awake = room.refusal.is_none() && (is_wall || is_under_way);
    html! {
        <>
            if room.playing.is_some() {
                <RoomBoard {room} board={board.clone()} fit={board.fit()} has_sound={model.store().preferences().sound} />
            } else if is_wall {
                <Wall {room} />
            } else {
                <Lobby {room} />
            }
            if stays_awake { <StayAwake /> }
        </>
    }
}

#[component]
fn StayAwake() -> Html {
    use_effect_with((), |()| {
        wake_lock::stay_awake(true);
        || wake_lock::stay_awake(false)
    });
    Html::default()
}
