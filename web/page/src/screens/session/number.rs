//! A game's number: shown, sent to a friend, or changed for another.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::session::PlayView;
use lianlian_model::{Dialog, GameMessage, Message};
use yew::prelude::*;

use crate::components::{Icon, Modal, QrCode, SendButtons, Ui, alert, field, icon, note, typed, use_ui};
use crate::services::address::{self, Reach};
use crate::services::device;

/// In another site's frame it is only shown.
pub fn label(ui: &Ui, play: &PlayView) -> Option<Html> {
    let words = t!(ui, "game-number", number = play.numbered.as_ref()?.0.number.to_string());
    Some(html! {
        if ui.is_embedded {
            {note(words)}
        } else {
            <button class="quiet" onclick={ui.on(Message::Open(Dialog::Number))}>{words}{icon(Icon::SEND)}</button>
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct NumberProps {
    pub number: u64,
    pub route: Route,
}

#[component]
pub fn GameNumber(NumberProps { number, route }: &NumberProps) -> Html {
    let ui = use_ui();
    let link_field = use_node_ref();
    let (page, reach) = address::of_page();
    let wanted = use_state(|| number.to_string());
    let is_refused = use_state(|| false);
    let oninput = use_callback((wanted.setter(), is_refused.setter()), |event, (wanted, is_refused)| {
        wanted.set(typed(event));
        is_refused.set(false);
    });
    let onsubmit = use_callback(
        (ui.clone(), wanted.clone(), is_refused.setter()),
        |event: SubmitEvent, (ui, wanted, is_refused)| {
            event.prevent_default();
            match device::plain(wanted).replace([' ', ',', '#'], "").parse() {
                Ok(number) => ui.act(GameMessage::Renumber(number)),
                Err(_) => is_refused.set(true),
            }
        },
    );
    let link = format!("{page}{route}");
    let (advice, label) = match reach {
        Reach::Anyone => (t!(ui, "send-number"), t!(ui, "the-link")),
        Reach::Network | Reach::Nobody => (t!(ui, "send-number-locally"), t!(ui, "the-link")),
        Reach::NoAddress => (t!(ui, "send-code-from-file"), t!(ui, "the-code")),
    };
    html! {
        <Modal title={t!(ui, "game-number", number = number.to_string())}>
            {note(advice)}
            <SendButtons text={link.clone()} field={&link_field} />
            {field(label, html! { <input ref={link_field.clone()} readonly=true value={link.clone()} /> })}
            <form class="entry" {onsubmit}>
                {field(t!(ui, "number-to-play"), html! { <input inputmode="numeric" enterkeyhint="go" value={(*wanted).clone()} {oninput} /> })}
                <button class="button">{t!(ui, "play")}</button>
            </form>
            if *is_refused { {alert(t!(ui, "bad-number"))} }
            if reach.includes_others() { <QrCode text={link} too_long={t!(ui, "qr-too-long")} /> }
        </Modal>
    }
}
