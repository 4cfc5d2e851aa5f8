//! Choosing the page's language. The globe shows the way to someone who cannot read the present one.

use lianlian_locales::{Language, t};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::fields::Select;
use super::icons::{Icon, icon};
use super::ui::Ui;
use crate::action::Action;

/// A round button that opens the device's own list.
pub fn language_button(ui: &Ui) -> Html {
    html! {
        <label class="round language" title={t!(ui, "language")} oninput={show_present(ui)}>
            {icon(Icon::GLOBE)}
            <span class="unseen">{t!(ui, "language")}</span>
            {languages(ui)}
        </label>
    }
}

pub fn language_field(ui: &Ui) -> Html {
    html! {
        <label class="field" oninput={show_present(ui)}>
            <span>{icon(Icon::GLOBE)}{" "}{t!(ui, "language")}</span>{languages(ui)}
        </label>
    }
}

fn languages(ui: &Ui) -> Html {
    let options: Vec<(String, String)> =
        Language::ALL.iter().map(|language| (language.tag.into(), language.name.into())).collect();
    html! { <Select {options} chosen={place_of_present(ui)} onchoose={ui.with(|index: usize| Action::SetLanguage(Language::ALL[index]))} /> }
}

fn place_of_present(ui: &Ui) -> Option<usize> {
    Language::ALL.iter().position(|&language| language == ui.language())
}

/// The list changes when the page does. If the language fails to load, it can then be chosen again.
fn show_present(ui: &Ui) -> Callback<InputEvent> {
    let place = place_of_present(ui).map_or(-1, |place| place as i32);
    Callback::from(move |event: InputEvent| {
        event.target_unchecked_into::<HtmlSelectElement>().set_selected_index(place)
    })
}
