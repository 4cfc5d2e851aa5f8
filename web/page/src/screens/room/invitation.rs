//! How others get in: the code, and a QR code of an address that they can reach.

use lianlian_locales::t;
use lianlian_model::navigation::route::{Entrance, Route};
use lianlian_model::room::RoomView;
use yew::prelude::*;

use crate::components::{QrCode, copying, note, use_lan, use_ui};
use crate::services::address::Reach;

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub room: RoomView,
}

/// Where names are given out, it asks for none.
pub fn joining_route(room: &RoomView) -> Route {
    Route::Room(room.code, if room.switches.gives_names { Entrance::Unnamed } else { Entrance::Form })
}

#[component]
pub fn Invitation(InvitationProps { room }: &InvitationProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let lan = use_lan(&room.preferred_address);
    let (page, reach) = lan.page();
    let code = room.code;
    let link = format!("{page}{}", joining_route(room));
    let wall = Route::Room(code, Entrance::Wall).to_string();
    html! {
        <section class="card invite" aria-label={t!(ui, "invite")}>
            <div class="banner"><small>{t!(ui, "room-code")}</small><b class="room-code">{code.spaced()}</b></div>
            if room.switches.is_locked {
                {note(t!(ui, "room-is-locked"))}
            } else {
                if reach.includes_others() {
                    <QrCode text={link.clone()} too_long={t!(ui, "deck-too-long-for-qr")} />
                    {note(if reach == Reach::Anyone { t!(ui, "scan-to-join") } else { t!(ui, "scan-on-this-network") })}
                } else {
                    {note(t!(ui, "room-only-here"))}
                }
                {lan.switch(&ui)}
                <div class="entry">
                    <label class="field"><input ref={input.clone()} aria-label={t!(ui, "the-link")} readonly=true value={link} /></label>
                    <button class="button" onclick={copying(&ui, &input)}>{t!(ui, "copy")}</button>
                </div>
                {lan.help(&ui)}
            }
            // With an opener, the new window would get a copy of this tab's seat, and take it.
            if room.is_host {
                <a class="button" href={wall.clone()}>{t!(ui, "show-on-wall")}</a>
                if !room.switches.is_locked { <a class="quiet" href={wall} target="_blank" rel="noopener">{t!(ui, "wall-in-new-window")}</a> }
            }
        </section>
    }
}
