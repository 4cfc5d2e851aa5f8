//! Choosing among a deck's units.

use lianlian_locales::t;
use lianlian_model::Message;
use lianlian_model::decks::units::UnitChoice;
use yew::prelude::*;

use super::ui::Ui;
use crate::wording;

pub fn units(ui: &Ui, units: &[UnitChoice], choose: fn(Option<String>) -> Message) -> Html {
    let chip = |name: String, is_chosen: bool, unit: Option<String>| {
        html! {
            <button class="chip" dir="auto" aria-pressed={is_chosen.to_string()} onclick={ui.on(choose(unit))}>{name}</button>
        }
    };
    html! {
        if !units.is_empty() {
            <div class="chips units" role="group" aria-label={t!(ui, "units")}>
                {chip(t!(ui, "all-units"), units.iter().all(|unit| !unit.is_chosen), None)}
                {for units.iter().map(|unit| chip(wording::unit(ui, &unit.name), unit.is_chosen, Some(unit.name.clone())))}
            </div>
        }
    }
}
