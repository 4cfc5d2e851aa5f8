//! The form for Link's free play.

use std::rc::Rc;

use lianlian::link::{Difficulty, MAX_SIDE, Preset, Shift};
use lianlian_formats::ranking::GameKind;
use lianlian_locales::t;
use lianlian_model::link::pasted::PasteForm;
use lianlian_model::link::{SetupFault, setup_fault};
use lianlian_model::message::GameMessage;
use lianlian_model::preferences::{BoardChoice, ClockChoice, Preference, Preferences};
use lianlian_model::slot::Slot;
use yew::prelude::*;

use super::pasted;
use crate::components::{Form, Page, Ui, alert, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct LinkSetupProps {
    pub preferences: Rc<Preferences>,
    pub pasted: PasteForm,
}

#[component]
pub fn LinkSetup(LinkSetupProps { preferences, pasted }: &LinkSetupProps) -> Html {
    let ui = use_ui();
    let (form, board, fault) = (Form { ui: &ui, preferences }, preferences.board, setup_fault(preferences));
    let shifts = Shift::ALL.iter().map(|&shift| (shift, wording::shift(&ui, shift)));
    let difficulties =
        Difficulty::ALL.iter().map(|&difficulty| (difficulty, wording::difficulty(&ui, difficulty)));
    let clocks = [
        (ClockChoice::Up, t!(ui, "count-up")),
        (ClockChoice::Down, t!(ui, "count-down")),
        (ClockChoice::None, t!(ui, "no-clock")),
    ];
    let deal = ui.on(GameMessage::Deal(Slot::Free(GameKind::Link)));
    html! {
        <Page title={t!(ui, "link-setup")}>
            <section class="card">
                {form.select(t!(ui, "board"), Preference::Board, boards(&ui))}
                if board == BoardChoice::Custom {
                    {form.number(t!(ui, "columns"), Preference::Columns, preferences.columns, 1..=MAX_SIDE.into())}
                    {form.number(t!(ui, "rows"), Preference::Rows, preferences.rows, 1..=MAX_SIDE.into())}
                    {form.number(t!(ui, "different-faces"), Preference::Faces, preferences.faces, 1..=255)}
                }
                if matches!(board, BoardChoice::Custom | BoardChoice::Pasted) {
                    {form.switch(t!(ui, "ring"), Preference::Ring)}
                }
                {form.select(t!(ui, "shift"), Preference::Shift, shifts)}
                if board != BoardChoice::Pasted {
                    {form.select(t!(ui, "difficulty"), Preference::Difficulty, difficulties)}
                }
                {form.select(t!(ui, "clock"), Preference::Clock, clocks)}
                if preferences.clock == ClockChoice::Down {
                    {form.number(t!(ui, "seconds"), Preference::Seconds, preferences.seconds, 1..=1_000_000)}
                }
                {fault.map(|fault| alert(describe(&ui, fault)))}
                if board == BoardChoice::Pasted {
                    {pasted::fields(form, pasted, fault.is_none())}
                } else {
                    <button class="button primary" disabled={fault.is_some()} onclick={deal}>{t!(ui, "deal")}</button>
                }
            </section>
        </Page>
    }
}

fn boards(ui: &Ui) -> [(BoardChoice, String); 9] {
    [
        (BoardChoice::Preset(Preset::Classic), t!(ui, "board-classic")),
        (BoardChoice::Preset(Preset::Full), t!(ui, "board-full")),
        (BoardChoice::Preset(Preset::ShisenSmall), t!(ui, "board-small")),
        (BoardChoice::Preset(Preset::Shisen), t!(ui, "board-shisen")),
        (BoardChoice::Preset(Preset::ShisenLarge), t!(ui, "board-large")),
        (BoardChoice::Preset(Preset::ShisenHuge), t!(ui, "board-huge")),
        (BoardChoice::Chinese, t!(ui, "board-chinese")),
        (BoardChoice::Custom, t!(ui, "board-custom")),
        (BoardChoice::Pasted, t!(ui, "board-pasted")),
    ]
}

fn describe(ui: &Ui, fault: SetupFault) -> String {
    match fault {
        SetupFault::Countdown => t!(ui, "bad-countdown"),
        SetupFault::Size => t!(ui, "bad-size"),
        SetupFault::Faces { most } => t!(ui, "bad-faces", most = most),
    }
}
