//! A QR code, which the worker draws.

use lianlian_locales::t;
use lianlian_model::common::fault::Fault;
use yew::prelude::*;

use super::frames::note;
use super::ui::use_ui;
use crate::services::worker;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub text: AttrValue,
    /// What is said if the text does not fit.
    pub too_long: AttrValue,
}

#[component]
pub fn QrCode(QrCodeProps { text, too_long }: &QrCodeProps) -> Html {
    let ui = use_ui();
    let drawn = use_state(|| None);
    let is_large = use_state(|| false);
    let onclick = use_callback(is_large.clone(), |_, is_large| is_large.set(!**is_large));
    let setter = drawn.setter();
    use_effect_with(text.to_string(), |text| {
        let drawing = worker::qr(text.clone());
        // The code of the text before must not be scanned meanwhile.
        setter.set(None);
        wasm_bindgen_futures::spawn_local(async move { setter.set(Some(drawing.await)) });
    });
    match &*drawn {
        None => html! { <div class="qr" /> },
        Some(Ok(code)) => html! {
            <button class="qr-frame" data-large={is_large.then_some("")} {onclick}>
                <svg class="qr" role="img" aria-label={t!(ui, "qr-code")} viewBox={format!("0 0 {0} {0}", code.side)}>
                    <path d={code.path.clone()} />
                </svg>
                <small>{if *is_large { t!(ui, "qr-shrink") } else { t!(ui, "qr-enlarge") }}</small>
            </button>
        },
        Some(Err(Fault::TooLarge)) => note(too_long.to_string()),
        Some(Err(fault)) => note(t!(ui, "qr-failed", fault = wording::fault(&ui, *fault))),
    }
}
