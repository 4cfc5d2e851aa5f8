//! The dialog that sends a challenge, or the reply to one.

use lianlian_formats::challenge::{MAX_NAME, Unsigned};
use lianlian_locales::t;
use lianlian_model::Message;
use lianlian_model::notice::Notice;
use lianlian_model::preferences::Preference;
use lianlian_model::route::Route;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::components::{Modal, QrCode, field, note, typed, use_ui};
use crate::services::address::{self, Reach};
use crate::services::{clipboard, share_sheet};

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub unsigned: Unsigned,
    pub name: String,
}

#[component]
pub fn Share(ShareProps { unsigned, name }: &ShareProps) -> Html {
    let (ui, input) = (use_ui(), use_node_ref());
    let (code, (page, reach), is_reply) =
        (unsigned.signed(name), address::of_page(), unsigned.answers.is_some());
    let link = format!("{page}{}", Route::Challenge(code.clone()));
    // Whoever scans the screen is in the room, and so most likely on the same network.
    let scanned = if reach == Reach::Nobody { code.clone() } else { link.clone() };
    let (value, label, advice) = match reach {
        Reach::Anyone if is_reply => (link, t!(ui, "the-link"), t!(ui, "send-reply-link")),
        Reach::Anyone => (link, t!(ui, "the-link"), t!(ui, "send-link")),
        _ => (code, t!(ui, "the-code"), t!(ui, "send-code")),
    };
    let copy = use_callback((ui.clone(), input.clone()), |_, (ui, input)| {
        let (ui, Some(copying)) = (ui.clone(), input.cast().as_ref().map(clipboard::copy)) else { return };
        spawn_local(async move {
            if copying.await {
                ui.act(Message::CloseDialog);
                ui.act(Message::Tell(Notice::Copied));
            }
        });
    });
    let share = use_callback((ui.clone(), value.clone()), |_, (ui, value)| {
        let (ui, sharing) = (ui.clone(), share_sheet::open(value));
        spawn_local(async move {
            if sharing.await {
                ui.act(Message::CloseDialog);
            }
        });
    });
    let (has_sheet, oninput) = (share_sheet::exists(), ui.with(|event| Preference::OwnName(typed(event))));
    html! {
        <Modal title={if is_reply { t!(ui, "send-reply") } else { t!(ui, "challenge-friend") }}>
            {note(advice)}
            {field(t!(ui, "your-name"), html! { <input maxlength={MAX_NAME.to_string()} value={name.clone()} placeholder={t!(ui, "optional")} {oninput} /> })}
            <div class="actions">
                if has_sheet { <button class="button primary" autofocus=true onclick={share}>{t!(ui, "share")}</button> }
                <button class={classes!("button", (!has_sheet).then_some("primary"))} autofocus={!has_sheet} onclick={copy}>{t!(ui, "copy")}</button>
            </div>
            <QrCode text={scanned} />
            {field(label, html! { <input ref={input} readonly=true {value} /> })}
        </Modal>
    }
}
