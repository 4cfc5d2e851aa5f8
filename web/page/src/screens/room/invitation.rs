//! How others get in: the code, and a QR code of an address that they can reach.

use lianlian::room::Code;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use yew::prelude::*;

use crate::components::{QrCode, copying, note, use_lan, use_ui};
use crate::services::address::Reach;

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub code: Code,
    /// Which of this computer's addresses the player prefers.
    pub preferred: String,
    pub is_locked: bool,
}

#[component]
pub fn Invitation(InvitationProps { code, preferred, is_locked }: &InvitationProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let lan = use_lan(preferred);
    let (page, reach) = lan.page();
    let link = format!("{page}{}", Route::Room(*code));
    html! {
        <section class="card invite" aria-label={t!(ui, "invite")}>
            <div class="banner"><small>{t!(ui, "room-code")}</small><b class="room-code">{code.spaced()}</b></div>
            if *is_locked {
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
        </section>
    }
}
