//! The dialog that sends a drawn board.

use lianlian::link::drawing::Drawing;
use lianlian_locales::t;
use lianlian_model::games::link::drawn::play_route;
use yew::prelude::*;

use crate::components::{Modal, QrCode, SendButtons, field, note, use_ui};
use crate::services::address::{self, Reach};

#[derive(PartialEq, Properties)]
pub struct ShareDrawingProps {
    pub drawing: Drawing,
}

#[component]
pub fn ShareDrawing(ShareDrawingProps { drawing }: &ShareDrawingProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let (page, reach) = address::of_page();
    let link = format!("{page}{}", play_route(*drawing));
    let (advice, label) = match reach {
        Reach::Anyone => (t!(ui, "send-drawing"), t!(ui, "the-link")),
        Reach::Network | Reach::Nobody => (t!(ui, "send-number-locally"), t!(ui, "the-link")),
        Reach::NoAddress => (t!(ui, "send-code-from-file"), t!(ui, "the-code")),
    };
    html! {
        <Modal title={t!(ui, "your-board")}>
            {note(advice)}
            <SendButtons text={link.clone()} field={&input} />
            {field(label, html! { <input ref={input.clone()} readonly=true value={link.clone()} /> })}
            if reach.includes_others() { <QrCode text={link} too_long={t!(ui, "qr-too-long")} /> }
        </Modal>
    }
}
