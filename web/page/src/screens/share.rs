//! The dialog that sends a challenge.

use lianlian_locales::t;
use lianlian_model::Message;
use lianlian_model::notice::Notice;
use lianlian_model::route::Route;
use yew::prelude::*;

use crate::components::{Modal, field, use_ui};
use crate::services::{address, clipboard};

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub code: String,
}

#[component]
pub fn Share(ShareProps { code }: &ShareProps) -> Html {
    let (ui, area) = (use_ui(), use_node_ref());
    let (value, advice) = match address::shareable() {
        Some(address) => (format!("{address}{}", Route::Challenge(code.clone())), t!(ui, "send-link")),
        None => (code.clone(), t!(ui, "send-code")),
    };
    let copy = use_callback((ui.clone(), area.clone()), |_, (ui, area)| {
        let (ui, Some(copying)) = (ui.clone(), area.cast().as_ref().map(clipboard::copy)) else { return };
        wasm_bindgen_futures::spawn_local(async move {
            if copying.await {
                ui.act(Message::CloseDialog);
                ui.act(Message::Tell(Notice::Copied));
            }
        });
    });
    html! {
        <Modal title={t!(ui, "challenge-friend")}>
            {field(advice, html! { <textarea ref={area} class="code" rows="4" readonly=true {value} /> })}
            <button class="button primary" onclick={copy}>{t!(ui, "copy")}</button>
        </Modal>
    }
}
