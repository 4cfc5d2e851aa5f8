//! Things to press.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::settings::Preference;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::icons::{Icon, icon};
use super::ui::Ui;
use crate::action::{Action, Task};
use crate::services::files;

pub fn button(ui: &Ui, label: String, action: impl Into<Action>) -> Html {
    html! { <button class="button" onclick={ui.on(action)}>{label}</button> }
}

pub fn primary(ui: &Ui, label: String, action: impl Into<Action>) -> Html {
    html! { <button class="button primary" onclick={ui.on(action)}>{label}</button> }
}

pub fn round(ui: &Ui, picture: Icon, label: String, action: impl Into<Action>) -> Html {
    html! {
        <button class="round" aria-label={label.clone()} title={label} onclick={ui.on(action)}>
            {icon(picture)}
        </button>
    }
}

pub fn sound_button(ui: &Ui, has_sound: bool) -> Html {
    let (picture, label) =
        if has_sound { (Icon::SOUND, t!(ui, "mute")) } else { (Icon::MUTED, t!(ui, "unmute")) };
    round(ui, picture, label, Preference::Sound(!has_sound))
}

pub fn back_link(ui: &Ui, target: &Route) -> Html {
    html! {
        if !ui.is_embedded {
            <a class="round" href={target.to_string()} aria-label={t!(ui, "back")} title={t!(ui, "back")}>
                {icon(Icon::BACK)}
            </a>
        }
    }
}

pub fn captioned(picture: Icon, label: String) -> Html {
    html! { <>{icon(picture)}<span>{label}</span></> }
}

pub fn file_button(ui: &Ui, label: String, accept: &'static str, task: fn(Vec<File>) -> Task) -> Html {
    let onchange = ui.with(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let chosen = files::listed(input.files());
        // Choosing the same file again should count as a change.
        input.set_value("");
        task(chosen)
    });
    html! { <label class="button">{label}<input class="unseen" type="file" {accept} multiple=true {onchange} /></label> }
}
