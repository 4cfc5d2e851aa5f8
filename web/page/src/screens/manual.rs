//! A manual, which the build has turned from Markdown into HTML.

use lianlian_locales::t;
use lianlian_model::common::fault::Fault;
use lianlian_model::navigation::route::{Manual, Route};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::components::{Page, Ui, alert, use_ui};
use crate::services::manuals;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct ManualProps {
    pub manual: Manual,
}

#[component]
pub fn ManualScreen(&ManualProps { manual }: &ManualProps) -> Html {
    let ui = use_ui();
    let loaded = use_state(|| None::<Result<AttrValue, Fault>>);
    let setter = loaded.setter();
    use_effect_with(manual, move |&manual| {
        spawn_local(async move { setter.set(Some(manuals::load(manual).await.map(AttrValue::from))) })
    });
    html! {
        <Page title={name(&ui, manual)} back={Route::Help}>
            {match &*loaded {
                Some(Ok(markup)) => html! { <article class="manual" lang="en" dir="ltr">{Html::from_html_unchecked(markup.clone())}</article> },
                Some(Err(fault)) => alert(t!(ui, "not-opened", fault = wording::fault(&ui, *fault))),
                None => Html::default(),
            }}
        </Page>
    }
}

fn name(ui: &Ui, manual: Manual) -> String {
    match manual {
        Manual::Playing => t!(ui, "manual-playing"),
        Manual::Teaching => t!(ui, "manual-teaching"),
    }
}

pub fn link(ui: &Ui, manual: Manual) -> Html {
    html! { <a class="button" href={Route::Manual(manual).to_string()}>{name(ui, manual)}</a> }
}
