//! The dialog that sends a challenge, or the reply to one.

use lianlian_formats::challenge::{MAX_NAME, Unsigned};
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::settings::Preference;
use yew::prelude::*;

use crate::components::{Modal, QrCode, SendButtons, field, note, typed, use_ui};
use crate::services::address::{self, Reach};

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub unsigned: Unsigned,
    pub name: String,
}

#[component]
pub fn Share(ShareProps { unsigned, name }: &ShareProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let code = unsigned.signed(name);
    let (page, reach) = address::of_page();
    let is_reply = unsigned.answers.is_some();
    let link = format!("{page}{}", Route::Challenge(code.clone()));
    // Whoever scans the screen is in the room, and so most likely on the same network.
    let scanned = if reach.includes_others() { link.clone() } else { code.clone() };
    let (value, label, advice) = match reach {
        Reach::Anyone if is_reply => (link, t!(ui, "the-link"), t!(ui, "send-reply-link")),
        Reach::Anyone => (link, t!(ui, "the-link"), t!(ui, "send-link")),
        Reach::NoAddress => (code, t!(ui, "the-code"), t!(ui, "send-code-from-file")),
        _ => (code, t!(ui, "the-code"), t!(ui, "send-code")),
    };
    let oninput = ui.with(|event| Preference::OwnName(typed(event)));
    html! {
        <Modal title={if is_reply { t!(ui, "send-reply") } else { t!(ui, "challenge-friend") }}>
            {note(advice)}
            {field(t!(ui, "your-name"), html! { <input maxlength={MAX_NAME.to_string()} value={name.clone()} placeholder={t!(ui, "optional")} {oninput} /> })}
            <SendButtons text={value.clone()} field={&input} />
            <QrCode text={scanned} too_long={t!(ui, "qr-too-long")} />
            {field(label, html! { <input ref={input.clone()} readonly=true {value} /> })}
        </Modal>
    }
}
