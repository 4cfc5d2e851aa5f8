//! A dialog that is open for as long as it is drawn.

use lianlian_locales::t;
use lianlian_model::Message;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::buttons::round;
use super::frames::{Card, Titled};
use super::icons::Icon;
use super::ui::use_ui;

#[component]
pub fn Modal(Titled { title, children }: &Titled) -> Html {
    let ui = use_ui();
    let element = use_node_ref();
    use_effect_with(element.clone(), |element| {
        let dialog = element.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        // Closing it before it goes hands the focus back to its opener.
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
        }
    });
    html! {
        <dialog ref={element} aria-label={title} oncancel={ui.on(Message::CloseDialog)}>
            <Card {title}>{children.clone()}</Card>
            {round(&ui, Icon::CLOSE, t!(ui, "close"), Message::CloseDialog)}
        </dialog>
    }
}
