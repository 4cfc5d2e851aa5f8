//! How others get in: the code, and a QR code of an address that they can reach.

use lianlian::room::Code;
use lianlian::room::protocol::Address;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::settings::Preference;
use yew::prelude::*;

use crate::components::{QrCode, Select, Ui, alert, copying, field, note, use_ui};
use crate::services::address::{self, Reach};

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub code: Code,
    /// Where other devices may find the server, if it has said.
    pub addresses: Vec<Address>,
    pub chosen: usize,
    pub is_locked: bool,
}

#[component]
pub fn Invitation(InvitationProps { code, addresses, chosen, is_locked }: &InvitationProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let (page, reach) = address::of_page();
    let server = addresses.get(*chosen).map(|address| &address.url);
    let reachable = if reach == Reach::Nobody { server } else { Some(&page) };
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
                if reach == Reach::Nobody && addresses.len() > 1 { {address_chooser(&ui, addresses, *chosen)} }
            }
        </section>
    }
}

/// Only the host can know which network the phones are on.
fn address_chooser(ui: &Ui, addresses: &[Address], chosen: usize) -> Html {
    let option = |Address { url, adapter }: &Address| {
        let host = url.trim_start_matches("http://").trim_end_matches('/');
        (url.clone(), if adapter.is_empty() { host.into() } else { format!("{host} · {adapter}") })
    };
    let options: Vec<(String, String)> = addresses.iter().map(option).collect();
    let addresses = addresses.to_vec();
    let onchoose = ui.with(move |index: usize| Preference::RoomAddress(addresses[index].url.clone()));
    html! {
        <details>
            <summary>{t!(ui, "phones-cannot-join")}</summary>
            {field(t!(ui, "try-another-address"), html! { <Select {options} chosen={Some(chosen)} {onchoose} /> })}
        </details>
    }
}
