//! Settings. The menu of a game has some of them too.

use std::rc::Rc;

use lianlian_locales::{Language, t};
use lianlian_model::preferences::{Preference, Preferences, Scheme};
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Card, Form, Page, Select, Ui, field, use_ui};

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
    html! {
        <Page title={t!(ui, "settings")}>
            <section class="card">
                {language(&ui)}
                {form.select(t!(ui, "colours"), Preference::Scheme, schemes)}
                {sound(form)}
                {voice(form)}
                {form.switch(t!(ui, "untimed"), Preference::Untimed)}
            </section>
            <Card title={t!(ui, "link")}>
                {form.switch(t!(ui, "keep-second"), Preference::KeepSecond)}
                {lost_notice(form)}
            </Card>
            <Card title={t!(ui, "memory")}>{miss_delay(form)}</Card>
        </Page>
    }
}

pub fn language(ui: &Ui) -> Html {
    let options = Language::ALL.map(|language| (language.tag.into(), language.name.into())).to_vec();
    let chosen = Language::ALL.iter().position(|&language| language == ui.language());
    let onchoose = ui.with(|index: usize| Task::SetLanguage(Language::ALL[index]));
    field(t!(ui, "language"), html! { <Select {options} {chosen} {onchoose} /> })
}

pub fn sound(form: Form) -> Html {
    form.switch(t!(form.ui, "sound"), Preference::Sound)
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
    form.select(t!(ui, "miss-delay"), Preference::MissDelay, delays)
}
