//! How others get in: the code, and a QR code of an address that they can reach.

use lianlian::room::Code;
use lianlian_locales::t;
use lianlian_model::route::Route;
use yew::prelude::*;

use crate::components::{QrCode, alert, copying, note, use_ui};
use crate::services::address::{self, Reach};

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub code: Code,
    /// Where other devices find the server, if it has said.
    pub server: Option<String>,
    pub is_locked: bool,
}

#[component]
pub fn Invitation(InvitationProps { code, server, is_locked }: &InvitationProps) -> Html {
    let (ui, input, (page, reach)) = (use_ui(), use_node_ref(), address::of_page());
    let reachable = if reach == Reach::Nobody { server.as_ref() } else { Some(&page) };
    let link = format!("{}{}", reachable.unwrap_or(&page), Route::Room(*code));
    html! {
        <section class="card invite" aria-label={t!(ui, "invite")}>
            <div class="banner"><small>{t!(ui, "room-code")}</small><b class="room-code">{code.spaced()}</b></div>
            if *is_locked {
                {note(t!(ui, "room-is-locked"))}
            } else {
                if reachable.is_some() {
                    <QrCode text={link.clone()} too_long={t!(ui, "deck-too-long-for-qr")} />
                    {note(if reach == Reach::Anyone { t!(ui, "scan-to-join") } else { t!(ui, "scan-on-this-network") })}
                } else {
                    {alert(t!(ui, "run-with-lan"))}
                }
                <div class="entry">
                    <label class="field"><input ref={input.clone()} aria-label={t!(ui, "the-link")} readonly=true value={link} /></label>
                    <button class="button" onclick={copying(&ui, &input)}>{t!(ui, "copy")}</button>
                </div>
            }
        </section>
    }
}
