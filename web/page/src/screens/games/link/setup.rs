//! The form for Link's free play.

use std::rc::Rc;

use lianlian::link::{Difficulty, MAX_SIDE, Preset, Shift};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;
use lianlian_locales::t;
use lianlian_model::games::link::paste_form::PasteForm;
use lianlian_model::games::link::{LONGEST_COUNTDOWN, SetupFault, setup_fault};
use lianlian_model::navigation::slot::Slot;
use lianlian_model::navigation::topic::Topic;
use lianlian_model::settings::{Amount, BoardChoice, ClockChoice, Preference, Preferences};
use lianlian_model::{GameMessage, View};
use yew::prelude::*;

use super::modes::modes;
use super::pasted;
use crate::components::{
    Choices, Form, Icon, Look, More, Page, Ui, alert, cover_rule, icon, moving_shift, note, pictured,
    thumbnail, use_ui,
};
use crate::screens::settings;
use crate::wording;

pub fn screen(model: View) -> Html {
    html! { <LinkSetup preferences={model.store().preferences().clone()} pasted={model.paste_form.clone()} /> }
}

#[derive(PartialEq, Properties)]
pub struct LinkSetupProps {
    pub preferences: Rc<Preferences>,
    pub pasted: PasteForm,
}

#[component]
pub fn LinkSetup(LinkSetupProps { preferences, pasted }: &LinkSetupProps) -> Html {
    let ui = use_ui();
    let form = Form { ui: &ui, preferences };
    let board = preferences.board;
    let fault = setup_fault(preferences);
    let difficulties =
        Difficulty::ALL.iter().map(|&difficulty| (difficulty, wording::difficulty(&ui, difficulty)));
    let clocks = [
        (ClockChoice::Up, t!(ui, "count-up")),
        (ClockChoice::Down, t!(ui, "count-down")),
        (ClockChoice::None, t!(ui, "no-clock")),
    ];
    let amounts = [
        (Amount::None, t!(ui, "amount-none")),
        (Amount::Few, t!(ui, "amount-few")),
        (Amount::Many, t!(ui, "amount-many")),
    ];
    let has_covers = preferences.ice != Amount::None || preferences.veils != Amount::None;
    let deal = ui.on(GameMessage::Deal(Slot::Free(GameKind::Link)));
    html! {
        <Page title={t!(ui, "link-setup")}>
            {modes(&ui)}
            <section class="card">
                <Choices legend={t!(ui, "board")} look={Look::Pictures} common=6 choices={form.choices(Preference::Board, boards(&ui))} />
                {about(&ui, board).map(note).unwrap_or_default()}
                if board == BoardChoice::Custom {
                    {form.number(t!(ui, "columns"), Preference::Columns, preferences.columns, 1..=MAX_SIDE.into())}
                    {form.number(t!(ui, "rows"), Preference::Rows, preferences.rows, 1..=MAX_SIDE.into())}
                    {form.number(t!(ui, "different-faces"), Preference::Faces, preferences.faces, 1..=255)}
                }
                if matches!(board, BoardChoice::Custom | BoardChoice::Pasted) {
                    {form.switch(t!(ui, "ring"), Preference::Ring)}
                } else if about(&ui, board).is_some() {
                    {settings::corner_numbers(form)}
                }
            </section>
            <section class="card">
                <Choices legend={t!(ui, "shift")} look={Look::Pictures} common=3 choices={form.choices(Preference::Shift, shifts(&ui))} />
            </section>
            <section class="card">
                if board != BoardChoice::Pasted {
                    {form.segments(t!(ui, "difficulty"), Preference::Difficulty, difficulties)}
                }
                {form.segments(t!(ui, "clock"), Preference::Clock, clocks)}
                if preferences.clock == ClockChoice::Down {
                    {form.number(t!(ui, "seconds"), Preference::Seconds, preferences.seconds, 1..=LONGEST_COUNTDOWN)}
                }
            </section>
            if board != BoardChoice::Pasted {
                <More is_open={has_covers}>
                    <section class="card">
                        {form.segments(t!(ui, "ice"), Preference::Ice, amounts.clone())}
                        if preferences.ice != Amount::None { {cover_rule(&ui, Topic::Ice, false)} }
                        {form.segments(t!(ui, "veils"), Preference::Veils, amounts)}
                        if preferences.veils != Amount::None { {cover_rule(&ui, Topic::Veils, false)} }
                    </section>
                </More>
            }
            if board == BoardChoice::Pasted {
                <section class="card">
                    if let Some(fault) = fault { {alert(describe(&ui, fault))} }
                    {pasted::fields(form, pasted, fault.is_none())}
                </section>
            } else {
                <div class="deal">
                    if let Some(fault) = fault { {alert(describe(&ui, fault))} }
                    <button class="button primary" disabled={fault.is_some()} onclick={deal}>{t!(ui, "play")}</button>
                </div>
            }
        </Page>
    }
}

fn boards(ui: &Ui) -> [(BoardChoice, Html); 9] {
    let drawn = |preset: Preset, name: String| {
        let board = preset.options().scatter(0).ok();
        let picture = board.as_ref().map(|board| thumbnail(board, Size(18, 10))).unwrap_or_default();
        pictured(picture, name, t!(ui, "tile-count", count = board.map_or(0, |board| board.tiles().count())))
    };
    let preset = |preset| (BoardChoice::Preset(preset), drawn(preset, wording::preset(ui, preset)));
    [
        preset(Preset::Classic),
        preset(Preset::Full),
        preset(Preset::ShisenSmall),
        preset(Preset::Shisen),
        preset(Preset::ShisenLarge),
        preset(Preset::ShisenHuge),
        (BoardChoice::Chinese, drawn(Preset::Shisen, t!(ui, "board-chinese"))),
        (BoardChoice::Custom, pictured(icon(Icon::SLIDERS), t!(ui, "board-custom"), String::new())),
        (BoardChoice::Pasted, pictured(icon(Icon::PASTE), t!(ui, "board-pasted"), String::new())),
    ]
}

/// The boards of mahjong tiles have a word said about them.
fn about(ui: &Ui, board: BoardChoice) -> Option<String> {
    match board {
        BoardChoice::Preset(Preset::Classic | Preset::Full) | BoardChoice::Custom | BoardChoice::Pasted => {
            None
        }
        BoardChoice::Preset(_) => Some(t!(ui, "about-shisen")),
        BoardChoice::Chinese => {
            Some(wording::sentences(ui, [t!(ui, "about-shisen"), t!(ui, "goal-flowers")]))
        }
    }
}

fn shifts(ui: &Ui) -> impl Iterator<Item = (Shift, Html)> {
    let common = [Shift::None, Shift::Down, Shift::Left];
    let others = Shift::ALL.iter().copied().filter(move |shift| !common.contains(shift));
    let face = |shift| (shift, pictured(moving_shift(shift), wording::shift(ui, shift), String::new()));
    common.into_iter().chain(others).map(face)
}

fn describe(ui: &Ui, fault: SetupFault) -> String {
    match fault {
        SetupFault::Countdown => t!(ui, "bad-countdown"),
        SetupFault::IceWithShift => t!(ui, "ice-with-shift"),
        SetupFault::Size => t!(ui, "bad-size"),
        SetupFault::Faces { most } => t!(ui, "bad-faces", most = most),
    }
}
