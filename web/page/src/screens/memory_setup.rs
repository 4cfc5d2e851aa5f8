//! The forms that choose a game of Memory.

use std::rc::Rc;

use lianlian::memory::{Content, Preview, Rule, Strength};
use lianlian_formats::ranking::{GameKind, Size};
use lianlian_locales::t;
use lianlian_model::memory::SIZES;
use lianlian_model::message::GameMessage;
use lianlian_model::preferences::{Preference, Preferences};
use lianlian_model::slot::Slot;
use yew::prelude::*;

use crate::components::{Form, Modal, Page, field, note, primary, typed, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct SetupProps {
    pub preferences: Rc<Preferences>,
}

#[component]
pub fn MemorySetup(SetupProps { preferences }: &SetupProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let contents = [
        (Content::Pictures, t!(ui, "pictures")),
        (Content::Numbers, t!(ui, "numbers")),
        (Content::Arithmetic(1), t!(ui, "sums-1")),
        (Content::Arithmetic(2), t!(ui, "sums-2")),
        (Content::Arithmetic(3), t!(ui, "sums-3")),
        (Content::Arithmetic(4), t!(ui, "sums-4")),
    ];
    let rules = [(Rule::TwoFlip, t!(ui, "two-at-a-time")), (Rule::Rolling, t!(ui, "rolling"))];
    let untimed =
        [(Preview::None, t!(ui, "preview-none")), (Preview::UntilDismissed, t!(ui, "preview-until-ready"))];
    let timed = [3, 5, 10, 20, 60]
        .map(|seconds| (Preview::Timed(seconds * 1000), t!(ui, "second-count", seconds = seconds)));
    html! {
        <Page title={t!(ui, "memory-setup")}>
            <section class="card">
                {size(form, Preference::MemorySize)}
                {form.select(t!(ui, "cards"), Preference::Content, contents)}
                {form.select(t!(ui, "rule"), Preference::Rule, rules)}
                {form.select(t!(ui, "preview"), Preference::Preview, untimed.into_iter().chain(timed))}
                {primary(&ui, t!(ui, "deal"), GameMessage::Deal(Slot::Free(GameKind::Memory)))}
            </section>
        </Page>
    }
}

#[component]
pub fn Opponents(SetupProps { preferences }: &SetupProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let strengths = Strength::ALL.iter().map(|&strength| (strength, wording::strength(&ui, strength)));
    html! {
        <Page title={t!(ui, "against-computer")}>
            <section class="card">
                {form.select(t!(ui, "opponent"), Preference::Strength, strengths)}
                {size(form, Preference::ComputerSize)}
                {note(t!(ui, "never-peeks"))}
                {primary(&ui, t!(ui, "deal"), GameMessage::Deal(Slot::Computer))}
            </section>
        </Page>
    }
}

#[component]
pub fn Players(SetupProps { preferences }: &SetupProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let name = |(seat, name): (usize, &str)| {
        let oninput = ui.with(move |event| Preference::NAMES[seat](typed(event)));
        let input = html! { <input maxlength="20" placeholder={wording::seat(&ui, seat)} value={name.to_owned()} {oninput} /> };
        field(t!(ui, "player-number", number = seat + 1), input)
    };
    html! {
        <Modal title={t!(ui, "players")}>
            {form.select(t!(ui, "player-count"), Preference::Players, (2..=4).map(|count| (count, count.to_string())))}
            <div class="stack">{for preferences.names().into_iter().enumerate().take(preferences.players.into()).map(name)}</div>
            {size(form, Preference::TogetherSize)}
            {primary(&ui, t!(ui, "new-game"), GameMessage::Deal(Slot::Together))}
        </Modal>
    }
}

fn size(form: Form, preference: fn(Size) -> Preference) -> Html {
    form.select(t!(form.ui, "size"), preference, SIZES.map(|size| (size, format!("{} × {}", size.0, size.1))))
}
