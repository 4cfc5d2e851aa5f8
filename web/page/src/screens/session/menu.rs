//! The menu of a game.

use std::rc::Rc;

use lianlian_locales::t;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::games::controls::{MenuSetting, Tool};
use lianlian_model::navigation::route::Route;
use lianlian_model::session::PlayView;
use lianlian_model::settings::Preferences;
use yew::prelude::*;

use super::{commands, deck_chips, number};
use crate::components::{Form, Keys, Modal, More, language_field, use_ui};
use crate::screens::settings;

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub play: PlayView,
    pub preferences: Rc<Preferences>,
    pub decks: Vec<DeckTitle>,
}

#[component]
pub fn Menu(MenuProps { play, preferences, decks }: &MenuProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let item = |&Tool { command, enabled, pressed, .. }: &Tool| {
        html! {
            <button class="button" disabled={!enabled} aria-pressed={pressed.map(|on| on.to_string())} onclick={ui.on(command)}>
                {commands::name(&ui, command)}
            </button>
        }
    };
    let setting = play.controls.menu_setting.map(|setting| match setting {
        MenuSetting::LostNotice => settings::lost_notice(form),
        MenuSetting::MissDelay => settings::miss_delay(form),
    });
    html! {
        <Modal title={t!(ui, "menu")}>
            <h3>{t!(ui, "this-game")}</h3>
            <div class="actions">
                {for play.controls.menu.iter().map(item)}
                if !ui.is_embedded { <a class="button" href={Route::Help.to_string()}>{t!(ui, "how-to-play")}</a> }
            </div>
            {number::label(&ui, play).unwrap_or_default()}
            <h3>{t!(ui, "settings")}</h3>
            {deck_chips::in_full(&ui, decks, play).unwrap_or_default()}
            {settings::sound(form)}
            if play.has_words { {settings::voice(form)} }
            {language_field(&ui)}
            <More>
                if play.has_notes { {settings::notes(form)} }
                if play.can_listen { {settings::listen(form)} }
                if play.has_corners { {settings::corner_numbers(form)} }
                if play.controls.counts_open_pairs { {settings::open_pairs(form)} }
                {setting.unwrap_or_default()}
            </More>
            <details><summary>{t!(ui, "keyboard")}</summary><Keys play={play.clone()} /></details>
        </Modal>
    }
}
