//! The host's dialogs about one player: their name, their team and their seat.

use lianlian::room::protocol::{Player, Request};
use lianlian::room::{Code, limits};
use lianlian_locales::t;
use lianlian_model::navigation::route::{Entrance, Route};
use lianlian_model::room::RoomMessage;
use yew::prelude::*;

use crate::components::{Modal, QrCode, button, field, note, typed, use_lan, use_ui};
use crate::services::device;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct ManageProps {
    pub player: Player,
    /// How many there are to choose from.
    pub teams: u8,
}

#[component]
pub fn ManagePlayer(ManageProps { player, teams }: &ManageProps) -> Html {
    let ui = use_ui();
    let name = use_state(|| player.name.clone());
    let oninput = use_callback(name.setter(), |event, name| name.set(typed(event)));
    let onsubmit = ui.on_submit(RoomMessage::Send(Request::Rename(player.seat, device::normalised(&name))));
    html! {
        <Modal title={player.name.clone()}>
            if *teams > 0 {
                <div class="chips" role="group" aria-label={t!(ui, "team")}>
                    for team in 0..*teams {
                        <button
                            class="chip"
                            data-team={team.to_string()}
                            aria-pressed={(player.team == Some(team)).to_string()}
                            onclick={ui.on(RoomMessage::Send(Request::SetTeam(player.seat, team)))}
                        >{wording::team(&ui, team)}</button>
                    }
                </div>
            }
            <form class="entry" {onsubmit}>
                {field(t!(ui, "name"), html! { <input value={(*name).clone()} maxlength={limits::NAME.to_string()} autocomplete="off" {oninput} /> })}
                <button class="button">{t!(ui, "rename")}</button>
            </form>
            {button(&ui, t!(ui, "give-seat"), RoomMessage::OfferSeat(player.seat))}
        </Modal>
    }
}

#[derive(PartialEq, Properties)]
pub struct SeatCodeProps {
    pub name: String,
    pub room: Code,
    pub code: Code,
    pub preferred: String,
}

#[component]
pub fn SeatCode(SeatCodeProps { name, room, code, preferred }: &SeatCodeProps) -> Html {
    let ui = use_ui();
    let (page, _) = use_lan(preferred).page();
    html! {
        <Modal title={t!(ui, "give-seat")}>
            <p>{t!(ui, "about-seat-code", player = name)}</p>
            <div class="invite stack">
                <div class="banner"><small>{t!(ui, "seat-code")}</small><b class="room-code" data-seat-code={code.to_string()}>{code.spaced()}</b></div>
                <QrCode text={format!("{page}{}", Route::Room(*room, Entrance::Seat(*code)))} too_long={t!(ui, "deck-too-long-for-qr")} />
            </div>
            {note(t!(ui, "seat-code-lasts", minutes = limits::SEAT_CODE_LIFE / 60_000))}
        </Modal>
    }
}
