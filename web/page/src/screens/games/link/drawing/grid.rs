//! The grid that is painted on, by finger, mouse or keyboard.

use lianlian::Cell;
use lianlian::link::drawing::{Drawing, Paint};
use lianlian_locales::t;
use lianlian_model::drawing::DrawingMessage;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::components::{Ui, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub drawing: Drawing,
    /// Where it cannot be dealt.
    pub marked: Vec<Cell>,
}

#[component]
pub fn Grid(GridProps { drawing, marked }: &GridProps) -> Html {
    let ui = use_ui();
    let element = use_node_ref();
    let cursor = use_state_eq(|| Cell::new(0, 0));
    let last = Cell::new(drawing.rows() - 1, drawing.cols() - 1);
    let stop = Cell::new(cursor.row.min(last.row), cursor.col.min(last.col));

    let on_pointer = |message: fn(Cell) -> DrawingMessage| {
        let (ui, element) = (ui.clone(), element.clone());
        Callback::from(move |event: PointerEvent| {
            if let Some(grid) =
                element.cast::<Element>().filter(|_| event.is_primary() && event.buttons() == 1)
            {
                // A mouse may leave the grid in the middle of a stroke.
                let _ = grid.set_pointer_capture(event.pointer_id());
                ui.act(message(cell_under(&event, &grid, last)));
            }
        })
    };
    let onkeydown = {
        let (ui, element, cursor) = (ui.clone(), element.clone(), cursor.clone());
        Callback::from(move |event: KeyboardEvent| {
            let Some(to) = moved(stop, last, &event.key()).filter(|_| !event.alt_key()) else { return };
            event.prevent_default();
            if event.shift_key() {
                for message in
                    [DrawingMessage::Continue(stop), DrawingMessage::Extend(to), DrawingMessage::End]
                {
                    ui.act(message);
                }
            }
            cursor.set(to);
            focus(&element, to);
        })
    };
    let button = |cell: Cell| {
        let (act, cursor) = (ui.clone(), cursor.clone());
        let onfocus = Callback::from(move |_| cursor.set(cell));
        // A pointer has painted already, so only a click that none made counts.
        let onclick = Callback::from(move |event: MouseEvent| {
            if event.detail() == 0 {
                act.act(DrawingMessage::Dab(cell));
            }
        });
        let is_marked = marked.contains(&cell);
        let (name, contents) = paint(&ui, drawing.get(cell));
        let contents = if is_marked { t!(ui, "a-marked", name = contents) } else { contents };
        html! {
            <button
                role="gridcell"
                data-spot={format!("{},{}", cell.row, cell.col)}
                data-paint={name}
                data-marked={is_marked.then_some("")}
                aria-label={t!(ui, "cell", contents = contents, place = wording::place(&ui, cell))}
                tabindex={if cell == stop { "0" } else { "-1" }}
                {onfocus}
                {onclick}
            />
        }
    };
    html! {
        <div
            ref={element.clone()}
            class="easel"
            role="grid"
            aria-label={t!(ui, "board")}
            dir="ltr"
            style={format!("--cols: {}; --rows: {}", drawing.cols(), drawing.rows())}
            onpointerdown={on_pointer(DrawingMessage::Begin)}
            onpointermove={on_pointer(DrawingMessage::Extend)}
            onlostpointercapture={ui.on(DrawingMessage::End)}
            {onkeydown}
        >
            for row in 0..=last.row { <div role="row">for col in 0..=last.col { {button(Cell::new(row, col))} }</div> }
        </div>
    }
}

/// What the style sheet calls it, and the player.
pub fn paint(ui: &Ui, paint: Paint) -> (&'static str, String) {
    match paint {
        Paint::Empty => ("empty", t!(ui, "empty")),
        Paint::Tile => ("tile", t!(ui, "plain-tile")),
        Paint::Wall => ("wall", t!(ui, "wall")),
        Paint::Ice => ("ice", t!(ui, "ice")),
    }
}

/// The nearest, if the pointer is off the grid.
fn cell_under(event: &PointerEvent, grid: &Element, last: Cell) -> Cell {
    let area = grid.get_bounding_client_rect();
    let place =
        |offset: f64, length: f64, last: u8| ((offset / length * f64::from(last + 1)) as u8).min(last);
    Cell::new(
        place(f64::from(event.client_y()) - area.top(), area.height(), last.row),
        place(f64::from(event.client_x()) - area.left(), area.width(), last.col),
    )
}

fn moved(Cell { row, col }: Cell, last: Cell, key: &str) -> Option<Cell> {
    Some(match key {
        "ArrowUp" => Cell::new(row.saturating_sub(1), col),
        "ArrowDown" => Cell::new(last.row.min(row + 1), col),
        "ArrowLeft" => Cell::new(row, col.saturating_sub(1)),
        "ArrowRight" => Cell::new(row, last.col.min(col + 1)),
        "Home" => Cell::new(row, 0),
        "End" => Cell::new(row, last.col),
        _ => return None,
    })
}

fn focus(grid: &NodeRef, Cell { row, col }: Cell) -> Option<()> {
    let button = grid.cast::<Element>()?.query_selector(&format!("[data-spot='{row},{col}']")).ok()??;
    button.unchecked_into::<HtmlElement>().focus().ok()
}
