//! Settings. The menu of a game has some of them too.

use std::rc::Rc;

use lianlian_locales::t;
use lianlian_model::decks::card_set::Listen;
use lianlian_model::navigation::route::Route;
use lianlian_model::records::Stars;
use lianlian_model::records::chapter::{Chapter, Reward};
use lianlian_model::settings::{Preference, Preferences, Scheme};
use yew::prelude::*;

use crate::components::{
    Card, Choices, Form, Icon, Look, More, Page, Ui, backdrops, captioned, language_field, note, pictured,
    reward_preference, swatch, tile_sets, use_ui,
};
use crate::services::sound;
use crate::wording;

/// In percent. `base.css` has a rule for each.
const TEXT_SIZES: [u8; 4] = [100, 125, 150, 200];

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub preferences: Rc<Preferences>,
    pub stars: Stars,
}

#[component]
pub fn Settings(SettingsProps { preferences, stars }: &SettingsProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let schemes = [
        (Scheme::Auto, t!(ui, "colours-auto")),
        (Scheme::Light, t!(ui, "colours-light")),
        (Scheme::Dark, t!(ui, "colours-dark")),
    ];
    let sizes = TEXT_SIZES.map(|size| (size, t!(ui, "percent", share = size)));
    html! {
        <Page title={t!(ui, "settings")}>
            <a class="button" href={Route::Help.to_string()}>{captioned(Icon::HELP, t!(ui, "how-to-play"))}</a>
            <section class="card">
                {language_field(&ui)}
                {form.segments(t!(ui, "text-size"), Preference::TextSize, sizes)}
                {form.segments(t!(ui, "colours"), Preference::Scheme, schemes)}
                {form.switch(t!(ui, "high-contrast"), Preference::HighContrast)}
            </section>
            <section class="card">
                {sound(form)}
                {voice(form)}
                {notes(form)}
                {form.switch(t!(ui, "untimed"), Preference::Untimed)}
            </section>
            {simple_mode(&ui)}
            <section class="card">
                {backdrops(form, stars.total())}
                {tile_sets(form, stars.total())}
                {rewards(form, t!(ui, "table"), Reward::Table, stars)}
                {rewards(form, t!(ui, "card-back-design"), Reward::CardBack, stars)}
                if stars.next().is_some() { {note(t!(ui, "more-rewards"))} }
            </section>
            <More>
                <Card title={t!(ui, "link")}>
                    {form.switch(t!(ui, "keep-second"), Preference::KeepSecond)}
                    {lost_notice(form)}
                    {open_pairs(form)}
                    {corner_numbers(form)}
                </Card>
                <Card title={t!(ui, "memory")}>{miss_delay(form)}</Card>
            </More>
        </Page>
    }
}

fn simple_mode(ui: &Ui) -> Html {
    html! {
        <Card title={t!(ui, "simple-mode")}>
            <p>{wording::sentences(ui, vec![t!(ui, "simple-about"), t!(ui, "simple-where")])}</p>
            <a class="button" href={Route::Decks.to_string()}>{t!(ui, "decks")}</a>
        </Card>
    }
}

/// The usual one and those that have been opened, if there are any.
fn rewards(form @ Form { ui, preferences }: Form, legend: String, reward: Reward, stars: &Stars) -> Html {
    let preference = reward_preference(reward);
    let is_open = |&chapter: &Chapter| {
        chapter.reward() == reward
            && (stars.has_finished(chapter) || preferences.has(&preference(Some(chapter))))
    };
    let face = |chapter: Option<Chapter>| {
        let name = chapter.map_or_else(|| t!(ui, "usual-look"), |chapter| wording::reward(ui, chapter));
        (chapter, pictured(swatch(reward, chapter), name, String::new()))
    };
    let choices = form
        .choices(preference, [None].into_iter().chain(Chapter::all().filter(is_open).map(Some)).map(face));
    html! { if choices.len() > 1 { <Choices {legend} look={Look::Pictures} {choices} /> } }
}

/// With music, which is silent along with the rest, and buzzing where the device can.
pub fn sound(form: Form) -> Html {
    html! {
        <>
            {form.switch(t!(form.ui, "sound"), Preference::Sound)}
            if form.preferences.sound { {form.switch(t!(form.ui, "music"), Preference::Music)} }
            if sound::can_buzz() { {form.switch(t!(form.ui, "buzz"), Preference::Buzz)} }
        </>
    }
}

pub fn corner_numbers(form: Form) -> Html {
    form.switch(t!(form.ui, "corner-numbers"), Preference::CornerNumbers)
}

pub fn open_pairs(form: Form) -> Html {
    form.switch(t!(form.ui, "show-open-pairs"), Preference::OpenPairs)
}

pub fn voice(form: Form) -> Html {
    form.switch(t!(form.ui, "voice"), Preference::Voice)
}

pub fn notes(form: Form) -> Html {
    form.switch(t!(form.ui, "show-notes"), Preference::Notes)
}

pub fn listen(form: Form) -> Html {
    let ui = form.ui;
    let sides = [
        (Listen::Off, t!(ui, "listen-off")),
        (Listen::Fronts, t!(ui, "listen-fronts")),
        (Listen::Backs, t!(ui, "listen-backs")),
    ];
    form.segments(t!(ui, "listen"), Preference::Listen, sides)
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
