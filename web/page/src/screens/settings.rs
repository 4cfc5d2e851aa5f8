//! Settings. The menu of a game has some of them too.

use std::rc::Rc;

use lianlian_locales::{Language, t};
use lianlian_model::preferences::{Preference, Preferences, Scheme};
use lianlian_model::route::Route;
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Card, Choice, Choices, Form, Icon, Look, Page, Ui, captioned, use_ui};
use crate::services::sound;

/// In percent. `base.css` has a rule for each.
const TEXT_SIZES: [u8; 4] = [100, 125, 150, 200];

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub preferences: Rc<Preferences>,
}

#[component]
pub fn Settings(SettingsProps { preferences }: &SettingsProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let schemes = [
        (Scheme::Auto, t!(ui, "colours-auto")),
        (Scheme::Light, t!(ui, "colours-light")),
        (Scheme::Dark, t!(ui, "colours-dark")),
    ];
    let sizes = TEXT_SIZES.map(|size| (size, format!("{size}%")));
    html! {
        <Page title={t!(ui, "settings")}>
            <section class="card">
                {language(&ui)}
                {form.segments(t!(ui, "text-size"), Preference::TextSize, sizes)}
                {form.segments(t!(ui, "colours"), Preference::Scheme, schemes)}
                {form.switch(t!(ui, "high-contrast"), Preference::HighContrast)}
            </section>
            <section class="card">
                {sound(form)}
                {voice(form)}
                {form.switch(t!(ui, "untimed"), Preference::Untimed)}
            </section>
            <Card title={t!(ui, "link")}>
                {form.switch(t!(ui, "keep-second"), Preference::KeepSecond)}
                {lost_notice(form)}
                {corner_numbers(form)}
            </Card>
            <Card title={t!(ui, "memory")}>{miss_delay(form)}</Card>
            <a class="button" href={Route::Help.to_string()}>{captioned(Icon::HELP, t!(ui, "how-to-play"))}</a>
        </Page>
    }
}

pub fn language(ui: &Ui) -> Html {
    let choice = |language: Language| Choice {
        value: language.tag.into(),
        face: html! { <span lang={language.locale}>{language.name}</span> },
        is_chosen: language == ui.language(),
        onchoose: ui.on(Task::SetLanguage(language)),
    };
    html! { <Choices legend={t!(ui, "language")} look={Look::Segments} choices={Language::ALL.map(choice).to_vec()} /> }
}

/// With buzzing, where the device can.
pub fn sound(form: Form) -> Html {
    html! {
        <>
            {form.switch(t!(form.ui, "sound"), Preference::Sound)}
            if sound::can_buzz() { {form.switch(t!(form.ui, "buzz"), Preference::Buzz)} }
        </>
    }
}

pub fn corner_numbers(form: Form) -> Html {
    form.switch(t!(form.ui, "corner-numbers"), Preference::CornerNumbers)
}

pub fn voice(form: Form) -> Html {
    form.switch(t!(form.ui, "voice"), Preference::Voice)
}

pub fn lost_notice(form: Form) -> Html {
    form.switch(t!(form.ui, "lost-notice"), Preference::LostNotice)
}

pub fn miss_delay(form: Form) -> Html {
    let ui = form.ui;
    let delays = [
        (500, t!(ui, "half-a-second")),
        (1000, t!(ui, "second-count", seconds = 1)),
        (2000, t!(ui, "second-count", seconds = 2)),
        (0, t!(ui, "until-next-pick")),
    ];
    form.segments(t!(ui, "miss-delay"), Preference::MissDelay, delays)
}
