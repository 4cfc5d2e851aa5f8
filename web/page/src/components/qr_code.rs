//! A QR code, which the worker draws.

use lianlian_locales::t;
use lianlian_model::fault::Fault;
use yew::prelude::*;

use super::frames::note;
use super::ui::use_ui;
use crate::services::worker;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub text: AttrValue,
}

#[component]
pub fn QrCode(QrCodeProps { text }: &QrCodeProps) -> Html {
    let (ui, drawn) = (use_ui(), use_state(|| None));
    let setter = drawn.setter();
    use_effect_with(text.to_string(), |text| {
        let drawing = worker::qr(text.clone());
        wasm_bindgen_futures::spawn_local(async move { setter.set(Some(drawing.await)) });
    });
    match &*drawn {
        None => html! { <div class="qr" /> },
        Some(Ok(code)) => html! {
            <svg class="qr" role="img" aria-label={t!(ui, "qr-code")} viewBox={format!("0 0 {0} {0}", code.side)}>
                <path d={code.path.clone()} />
            </svg>
        },
        Some(Err(Fault::TooLarge)) => note(t!(ui, "qr-too-long")),
        Some(Err(fault)) => note(t!(ui, "qr-failed", fault = wording::fault(&ui, *fault))),
    }
}
