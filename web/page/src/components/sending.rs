//! Sending a text by the share sheet or the clipboard.

use lianlian_locales::t;
use lianlian_model::Message;
use lianlian_model::platform::notice::Notice;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::ui::{Ui, use_ui};
use crate::services::{clipboard, share_sheet};

#[derive(PartialEq, Properties)]
pub struct SendProps {
    pub text: AttrValue,
    /// The field that holds the same text.
    pub field: NodeRef,
}

/// Either button closes its dialog, once it has done its work.
#[component]
pub fn SendButtons(SendProps { text, field }: &SendProps) -> Html {
    let ui = use_ui();
    let has_sheet = share_sheet::exists();
    let share = use_callback((ui.clone(), text.clone()), |_, (ui, text)| {
        let ui = ui.clone();
        let sharing = share_sheet::open(text);
        spawn_local(async move {
            if sharing.await {
                ui.act(Message::CloseDialog);
            }
        });
    });
    html! {
        <div class="actions">
            if has_sheet { <button class="button primary" autofocus=true onclick={share}>{t!(ui, "share")}</button> }
            <button class={classes!("button", (!has_sheet).then_some("primary"))} autofocus={!has_sheet} onclick={copying(&ui, field)}>
                {t!(ui, "copy")}
            </button>
        </div>
    }
}

/// A listener that copies a field's text.
pub fn copying(ui: &Ui, field: &NodeRef) -> Callback<MouseEvent> {
    let ui = ui.clone();
    let field = field.clone();
    Callback::from(move |_| {
        let (ui, Some(copying)) = (ui.clone(), field.cast().as_ref().map(clipboard::copy)) else { return };
        spawn_local(async move {
            if copying.await {
                ui.act(Message::CloseDialog);
                ui.act(Message::Notify(Notice::Copied));
            }
        });
    })
}
