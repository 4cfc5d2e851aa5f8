//! Labelled fields, most of them bound to a preference.

use std::ops::RangeInclusive;

use lianlian_model::settings::{Preference, Preferences};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::choices::{Choice, Choices, Look};
use super::ui::Ui;

pub fn field(label: String, control: Html) -> Html {
    html! { <label class="field"><span>{label}</span>{control}</label> }
}

/// What an input or a text area now holds.
pub fn typed(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub ui: &'a Ui,
    pub preferences: &'a Preferences,
}

impl Form<'_> {
    pub fn choices<T>(
        self,
        preference: fn(T) -> Preference,
        faces: impl IntoIterator<Item = (T, impl Into<Html>)>,
    ) -> Vec<Choice> {
        let choice = |value: Preference, face| Choice {
            value: value.text(),
            face,
            is_chosen: self.preferences.has(&value),
            onchoose: Some(self.ui.on(value)),
        };
        faces.into_iter().map(|(value, face)| choice(preference(value), face.into())).collect()
    }

    pub fn segments<T>(
        self,
        legend: String,
        preference: fn(T) -> Preference,
        names: impl IntoIterator<Item = (T, String)>,
    ) -> Html {
        html! { <Choices {legend} look={Look::Segments} choices={self.choices(preference, names)} /> }
    }

    pub fn switch(self, label: String, preference: fn(bool) -> Preference) -> Html {
        let checked = self.preferences.has(&preference(true));
        field(
            label,
            html! { <input type="checkbox" role="switch" {checked} onchange={self.ui.on(preference(!checked))} /> },
        )
    }

    pub fn number(
        self,
        label: String,
        preference: fn(Option<u64>) -> Preference,
        value: Option<u64>,
        range: RangeInclusive<u64>,
    ) -> Html {
        field(label, html! { <Number {value} {range} onchoose={self.ui.with(preference)} /> })
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    /// Values, and their names.
    pub options: Vec<(String, String)>,
    pub chosen: Option<usize>,
    pub onchoose: Callback<usize>,
}

#[component]
pub fn Select(SelectProps { options, chosen, onchoose }: &SelectProps) -> Html {
    let element = use_node_ref();
    // Once a person has chosen, the `selected` attribute is no longer heeded.
    use_effect_with((element.clone(), *chosen), |(element, chosen)| {
        let select = element.cast::<HtmlSelectElement>();
        if let Some(select) = &select {
            select.set_selected_index(chosen.map_or(-1, |index| index as i32));
        }
    });
    let oninput = onchoose.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <select ref={element} {oninput}>
            for (value, name) in options {
                <option value={value.clone()}>{name}</option>
            }
        </select>
    }
}

#[derive(PartialEq, Properties)]
struct NumberProps {
    value: Option<u64>,
    range: RangeInclusive<u64>,
    onchoose: Callback<Option<u64>>,
}

/// What is typed stays as it is typed, even while it is no whole number.
#[component]
fn Number(NumberProps { value, range, onchoose }: &NumberProps) -> Html {
    let element = use_node_ref();
    use_effect_with((element.clone(), *value), |(element, value)| {
        let stale = element.cast::<HtmlInputElement>().filter(|input| input.value().parse().ok() != *value);
        for input in stale.iter() {
            input.set_value(&value.map(|value| value.to_string()).unwrap_or_default());
        }
    });
    let [min, max] = [range.start(), range.end()].map(u64::to_string);
    let oninput = onchoose.reform(|event| typed(event).parse().ok());
    html! { <input ref={element} type="number" inputmode="numeric" {min} {max} {oninput} /> }
}
