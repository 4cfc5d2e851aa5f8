//! The forms that choose a game of Memory: free play, Sums, and the computer.

use std::rc::Rc;

use lianlian::memory::{Content, Preview, Rule, Strength};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;
use lianlian_locales::t;
use lianlian_model::decks::id::DeckId;
use lianlian_model::games::memory::SIZES;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::settings::{Preference, Preferences};
use lianlian_model::{GameMessage, View};
use lianlian_scene::Picture;
use yew::prelude::*;

use crate::components::{
    Choices, Face, Form, Look, Page, Ui, full_thumbnail, note, pictured, primary, tile, use_ui,
};
use crate::services::release;
use crate::wording;

/// They come first, and the other sizes under More.
pub const COMMON_SIZES: [Size; 6] = [Size(3, 2), Size(4, 3), Size(4, 4), Size(5, 4), Size(6, 4), Size(6, 6)];

pub fn screen(model: View) -> Html {
    let preferences = model.store().preferences().clone();
    html! { <MemorySetup {preferences} stickers={model.library().sample(&DeckId::Stickers, 1)} /> }
}

#[derive(PartialEq, Properties)]
pub struct SetupProps {
    pub preferences: Rc<Preferences>,
    #[prop_or_default]
    pub stickers: Vec<Picture>,
}

#[component]
pub fn MemorySetup(SetupProps { preferences, stickers }: &SetupProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let pair = |picture: Option<Picture>, name| {
        pictured(html! { <>{tile(picture.clone())}{tile(picture)}</> }, name, String::new())
    };
    let mut contents = vec![
        (Content::Pictures, pair(stickers.first().cloned(), t!(ui, "pictures"))),
        (Content::Numbers, pair(Some(Picture::number(7)), t!(ui, "numbers"))),
    ];
    // Release 1.0.0 chose sums here, and may have left them chosen.
    if let Content::Arithmetic(level) = preferences.content {
        contents.push((preferences.content, sums(&ui, level)));
    }
    let rules = [(Rule::TwoFlip, t!(ui, "two-at-a-time")), (Rule::Rolling, t!(ui, "rolling"))];
    html! {
        <Page title={t!(ui, "memory-setup")}>
            {size(form, Preference::MemorySize)}
            <section class="card">
                <Choices legend={t!(ui, "cards")} look={Look::Pictures} choices={form.choices(Preference::Content, contents)} />
                {form.segments(t!(ui, "rule"), Preference::Rule, rules)}
                {note(if preferences.rule == Rule::Rolling { t!(ui, "goal-rolling") } else { t!(ui, "goal-two-flip") })}
                {preview(form, Preference::Preview)}
            </section>
            {deal(&ui, Slot::Free(GameKind::Memory))}
        </Page>
    }
}

#[component]
pub fn Sums(SetupProps { preferences, .. }: &SetupProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let levels = form.choices(Preference::SumsLevel, (1..=4).map(|level| (level, sums(&ui, level))));
    html! {
        <Page title={t!(ui, "sums")}>
            <section class="card">
                <Choices legend={t!(ui, "goal-sums")} look={Look::Rows} choices={levels} />
            </section>
            {size(form, Preference::SumsSize)}
            <section class="card">{preview(form, Preference::SumsPreview)}</section>
            {deal(&ui, Slot::Sums)}
        </Page>
    }
}

#[component]
pub fn Opponents(SetupProps { preferences, .. }: &SetupProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let opponent = |&strength: &Strength| {
        let portrait =
            html! { <img src={release::picture_url(&format!("portraits/{strength}.svg"))} alt="" /> };
        let line = match strength {
            Strength::Forgetful => t!(ui, "about-forgetful"),
            Strength::Sharp => t!(ui, "about-sharp"),
            _ => t!(ui, "about-perfect"),
        };
        (strength, pictured(portrait, wording::strength(&ui, strength), line))
    };
    let opponents = form.choices(Preference::Strength, Strength::ALL.iter().map(opponent));
    html! {
        <Page title={t!(ui, "against-computer")} back={Route::Friends}>
            <section class="card">
                <Choices legend={t!(ui, "opponent")} look={Look::Rows} choices={opponents} />
                {note(t!(ui, "never-peeks"))}
            </section>
            {size(form, Preference::ComputerSize)}
            {deal(&ui, Slot::Computer)}
        </Page>
    }
}

pub fn sizes(ui: &Ui) -> impl Iterator<Item = (Size, Html)> {
    let others = SIZES.into_iter().filter(|size| !COMMON_SIZES.contains(size));
    COMMON_SIZES.into_iter().chain(others).map(|size| {
        let name = format!("{} × {}", size.0, size.1);
        let pairs = t!(ui, "pair-count", count = size.pairs());
        (size, pictured(full_thumbnail(size, Size(6, 4)), name, pairs))
    })
}

fn size(form: Form, preference: fn(Size) -> Preference) -> Html {
    let choices = form.choices(preference, sizes(form.ui));
    html! {
        <section class="card">
            <Choices legend={t!(form.ui, "size")} look={Look::Pictures} common={COMMON_SIZES.len()} {choices} />
        </section>
    }
}

fn preview(form: Form, preference: fn(Preview) -> Preference) -> Html {
    let ui = form.ui;
    let untimed =
        [(Preview::None, t!(ui, "preview-none")), (Preview::UntilDismissed, t!(ui, "preview-until-ready"))];
    let timed = [3, 5, 10, 20, 60]
        .map(|seconds| (Preview::Timed(seconds * 1000), t!(ui, "second-count", seconds = seconds)));
    let choices = form.choices(preference, untimed.into_iter().chain(timed));
    html! { <Choices legend={t!(ui, "preview")} look={Look::Segments} common=2 {choices} /> }
}

fn sums(ui: &Ui, level: u8) -> Html {
    let (example, name) = match level {
        1 => (["3 + 4", "7"], t!(ui, "sums-1")),
        2 => (["12 − 4", "8"], t!(ui, "sums-2")),
        3 => (["6 × 7", "42"], t!(ui, "sums-3")),
        _ => (["54 ÷ 9", "6"], t!(ui, "sums-4")),
    };
    let pair = html! {
        for side in example { <span class="tile sum"><Face picture={Picture::Words(side.into())} cell={[58.0, 40.0]} /></span> }
    };
    pictured(pair, name, String::new())
}

fn deal(ui: &Ui, slot: Slot) -> Html {
    html! { <div class="deal">{primary(ui, t!(ui, "play"), GameMessage::Deal(slot))}</div> }
}
