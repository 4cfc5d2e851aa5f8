//! Choosing the page's language. The globe shows the way to someone who cannot read the present one.

use lianlian_locales::{Language, t};
use yew::prelude::*;

use super::fields::Select;
use super::icons::{Icon, icon};
use super::ui::Ui;
use crate::action::Action;

/// A round button that opens the device's own list.
pub fn language_button(ui: &Ui) -> Html {
    html! {
        <label class="round language" title={t!(ui, "language")}>
            {icon(Icon::GLOBE)}
            <span class="unseen">{t!(ui, "language")}</span>
            {languages(ui)}
        </label>
    }
}

pub fn language_field(ui: &Ui) -> Html {
    html! { <label class="field"><span>{icon(Icon::GLOBE)}{" "}{t!(ui, "language")}</span>{languages(ui)}</label> }
}

fn languages(ui: &Ui) -> Html {
    let options: Vec<(String, String)> =
        Language::ALL.iter().map(|language| (language.tag.into(), language.name.into())).collect();
    let chosen = Language::ALL.iter().position(|&language| language == ui.language());
    html! { <Select {options} {chosen} onchoose={ui.with(|index: usize| Action::SetLanguage(Language::ALL[index]))} /> }
}
