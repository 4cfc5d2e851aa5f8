//! The screen where a board is drawn, and the boards that are kept.

use lianlian::link::drawing::{Drawing, Flaw, Paint};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;
use lianlian_locales::t;
use lianlian_model::drawing::{DrawingMessage, DrawingView, Mirroring, SIZES};
use lianlian_model::games::link::drawn::play_route;
use lianlian_model::navigation::route::Route;
use lianlian_model::{Dialog, Message};
use yew::prelude::*;

use super::grid::{Grid, paint};
use crate::action::{Action, Task};
use crate::components::{
    Card, Choice, Choices, Icon, Look, Page, Ui, alert, captioned, note, round, thumbnail, use_ui,
};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct DrawingProps {
    pub view: DrawingView,
}

#[component]
pub fn DrawingScreen(DrawingProps { view }: &DrawingProps) -> Html {
    let ui = use_ui();
    let drawing = view.drawing;
    let marked = view.fault.as_ref().map(|fault| fault.cells.clone()).unwrap_or_default();
    let is_kept = view.kept.contains(&drawing);
    let can_play = view.fault.is_none();
    let tool = |picture, name, is_on: bool, message: DrawingMessage| {
        html! { <button class="tool" aria-disabled={(!is_on).to_string()} onclick={ui.on(message)}>{captioned(picture, name)}</button> }
    };
    let button = |class, name: String, is_on: bool, action: Action| {
        html! { <button {class} aria-disabled={(!is_on).to_string()} onclick={is_on.then(|| ui.on(action))}>{name}</button> }
    };
    html! {
        <Page title={t!(ui, "draw-a-board")} back={Route::Setup(GameKind::Link)} is_wide=true>
            if let Some(error) = view.bad_link { {alert(wording::bad_drawing(&ui, error))} }
            <div class="studio">
                <div class="brushes">{brushes(&ui, view.brush)}</div>
                <div class="canvas"><Grid {drawing} {marked} /></div>
                <p class="verdict" role="status" data-fault={(!can_play && !drawing.is_blank()).then_some("")}>{verdict(&ui, view)}</p>
                <div class="tools">
                    {tool(Icon::UNDO, t!(ui, "undo"), view.can_undo, DrawingMessage::Undo)}
                    {tool(Icon::REDO, t!(ui, "redo"), view.can_redo, DrawingMessage::Redo)}
                    {tool(Icon::BIN, t!(ui, "clear-drawing"), !drawing.is_blank(), DrawingMessage::Clear)}
                </div>
                <div class="actions">
                    {button("button primary", t!(ui, "play"), can_play, Task::Go(play_route(drawing)).into())}
                    {button("button", if is_kept { t!(ui, "kept") } else { t!(ui, "keep-drawing") }, !is_kept && !drawing.is_blank(), DrawingMessage::Keep.into())}
                    {button("button", t!(ui, "share-deck"), can_play, Message::Open(Dialog::ShareDrawing(drawing)).into())}
                </div>
                <section class="card">{mirroring(&ui, view.mirroring)}{sizes(&ui, drawing)}{note(t!(ui, "drawing-keys"))}</section>
            </div>
            if !view.kept.is_empty() {
                <Card title={t!(ui, "your-boards")}>
                    <ul class="drawings">{for view.kept.iter().map(|&kept| kept_drawing(&ui, kept, kept == drawing))}</ul>
                    {note(t!(ui, "drawings-in-rooms"))}
                </Card>
            }
        </Page>
    }
}

fn verdict(ui: &Ui, view: &DrawingView) -> String {
    let tiles = view.drawing.tile_count();
    let Some(fault) = &view.fault else {
        let odd = (tiles % 2 == 1).then(|| t!(ui, "drawing-odd"));
        let alone = (!view.drawing.suits_race()).then(|| t!(ui, "drawing-not-for-rooms"));
        return wording::sentences(
            ui,
            [Some(t!(ui, "drawing-ready", count = tiles / 2)), odd, alone].into_iter().flatten(),
        );
    };
    match fault.flaw {
        Flaw::TooFewTiles => t!(ui, "drawing-too-few"),
        Flaw::SealedOff => t!(ui, "drawing-sealed-off"),
        Flaw::Stranded => t!(ui, "drawing-stranded"),
        Flaw::NeverThaws => t!(ui, "drawing-never-thaws"),
        _ => t!(ui, "drawing-frozen-in"),
    }
}

fn brushes(ui: &Ui, chosen: Paint) -> Html {
    let choice = |brush: Paint| {
        let (value, name) = paint(ui, brush);
        let name = if brush == Paint::Empty { t!(ui, "eraser") } else { name };
        Choice {
            value: value.into(),
            face: html! { <><i data-paint={value} />{name}</> },
            is_chosen: brush == chosen,
            onchoose: Some(ui.on(DrawingMessage::Brush(brush))),
        }
    };
    let choices = Vec::from([Paint::Tile, Paint::Wall, Paint::Ice, Paint::Empty].map(choice));
    html! { <Choices legend={t!(ui, "brush")} look={Look::Segments} {choices} /> }
}

fn mirroring(ui: &Ui, chosen: Mirroring) -> Html {
    let choice = |(mirroring, value, name): (Mirroring, &str, String)| Choice {
        value: value.into(),
        face: name.into(),
        is_chosen: mirroring == chosen,
        onchoose: Some(ui.on(DrawingMessage::Mirror(mirroring))),
    };
    let all = [
        (Mirroring::None, "none", t!(ui, "mirror-none")),
        (Mirroring::Sides, "sides", t!(ui, "mirror-sides")),
        (Mirroring::Quarters, "quarters", t!(ui, "mirror-quarters")),
    ];
    html! { <Choices legend={t!(ui, "mirroring")} look={Look::Segments} choices={Vec::from(all.map(choice))} /> }
}

fn sizes(ui: &Ui, drawing: Drawing) -> Html {
    let choice = |size @ Size(cols, rows)| Choice {
        value: size.to_string(),
        face: format!("{cols} × {rows}").into(),
        is_chosen: size == Size(drawing.cols(), drawing.rows()),
        onchoose: Some(ui.on(DrawingMessage::Resize(size))),
    };
    html! { <Choices legend={t!(ui, "grid-size")} look={Look::Segments} choices={Vec::from(SIZES.map(choice))} /> }
}

fn kept_drawing(ui: &Ui, drawing: Drawing, is_open: bool) -> Html {
    html! {
        <li key={drawing.to_string()}>
            <button aria-pressed={is_open.to_string()} onclick={ui.on(DrawingMessage::Open(drawing))}>
                <span class="picture">{thumbnail(&drawing.layout(), Size(8, 8))}</span>
                {t!(ui, "tile-count", count = drawing.tile_count())}
            </button>
            {round(ui, Icon::BIN, t!(ui, "delete"), Message::Open(Dialog::DeleteDrawing(drawing)))}
        </li>
    }
}
