//! One of several, each shown as it is: radio buttons that look like pictures, or like a segmented control.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use yew::prelude::*;

use super::icons::{Icon, icon};
use super::ui::use_ui;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Words, side by side.
    Segments,
    /// A picture over its name, in a grid.
    Pictures,
    /// A picture beside a name and a sentence.
    Rows,
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub value: String,
    pub face: Html,
    pub is_chosen: bool,
    /// `None` if it cannot be chosen yet.
    pub onchoose: Option<Callback<Event>>,
}

impl Choice {
    /// One that a component keeps in its own state.
    pub fn of_state<T: Copy + PartialEq + 'static>(
        state: &UseStateHandle<T>,
        option: T,
        value: impl ToString,
        face: String,
    ) -> Self {
        let setter = state.setter();
        Self {
            value: value.to_string(),
            face: face.into(),
            is_chosen: **state == option,
            onchoose: Some(Callback::from(move |_| setter.set(option))),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub legend: AttrValue,
    pub look: Look,
    pub choices: Vec<Choice>,
    /// How many come before More. The chosen one is always shown.
    #[prop_or(usize::MAX)]
    pub common: usize,
}

#[component]
pub fn Choices(ChoicesProps { legend, look, choices, common }: &ChoicesProps) -> Html {
    let ui = use_ui();
    let is_whole = use_state(|| choices.iter().skip(*common).any(|choice| choice.is_chosen));
    let onclick = use_callback(is_whole.clone(), |_, is_whole| is_whole.set(!**is_whole));
    let class = match look {
        Look::Segments => "segments",
        Look::Pictures => "pictures",
        Look::Rows => "rows",
    };
    let shown =
        choices.iter().enumerate().filter(|(place, choice)| *is_whole || place < common || choice.is_chosen);
    html! {
        <fieldset class="choices">
            <legend>{legend}</legend>
            <div {class}>
                for (_, Choice { value, face, is_chosen, onchoose }) in shown {
                    <label key={value.clone()} class="choice">
                        <input type="radio" name={legend} value={value.clone()} checked={*is_chosen} disabled={onchoose.is_none()} onchange={onchoose.clone()} />
                        <span>{face.clone()}</span>
                    </label>
                }
            </div>
            if choices.len() > *common {
                <button class="more" aria-expanded={is_whole.to_string()} {onclick}>
                    {if *is_whole { t!(ui, "fewer") } else { t!(ui, "more") }}
                </button>
            }
        </fieldset>
    }
}

/// The face of a choice. Its detail may be empty.
pub fn pictured(picture: Html, name: String, detail: String) -> Html {
    html! {
        <>
            <span class="picture" aria-hidden="true">{picture}</span>
            <span><b>{name}</b>if !detail.is_empty() { {" "}<small>{detail}</small> }</span>
        </>
    }
}

/// A card that leads to a way of playing.
pub fn way(target: Route, picture: Icon, name: String, detail: String) -> Html {
    html! { <a class="card way" href={target.to_string()}>{pictured(icon(picture), name, detail)}{icon(Icon::NEXT)}</a> }
}
