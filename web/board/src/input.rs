//! What pointers and keys mean on a board.

use lianlian::Cell;
use lianlian_scene::Pieces;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent, TouchEvent, WheelEvent};

use crate::grid::cell_of;
use crate::stage::Stage;
use crate::taps::Contact;

/// Each takes an event, and gives the cell that it picked, if any.
pub type Handler = fn(&mut Stage, &Event) -> Option<Cell>;

fn contact(event: &Event) -> Contact {
    let pointer: &PointerEvent = event.unchecked_ref();
    Contact {
        pointer: pointer.pointer_id(),
        at: [pointer.client_x(), pointer.client_y()].map(f64::from),
        time: event.time_stamp(),
    }
}

pub fn press(stage: &mut Stage, event: &Event) -> Option<Cell> {
    let (pointer, (view, layout)): (&PointerEvent, _) = (event.unchecked_ref(), stage.laid_out()?);
    let cell = cell_of(event).filter(|_| pointer.button() == 0);
    let index = cell.map(|cell| view.index(cell));
    let reach = layout.unit() / 2.0;
    if view.is_lenient {
        stage.lenient_taps.down(pointer.pointer_id(), cell);
    } else {
        stage.taps.down(contact(event), cell, reach, pointer.is_primary());
    }
    stage.grid.move_cursor(index?);
    stage.prepare_to_hold(index?);
    None
}

pub fn drag(stage: &mut Stage, event: &Event) -> Option<Cell> {
    stage.taps.moved(contact(event));
    None
}

/// Picks happen here, not on `click`: browsers drop clicks when taps overlap.
pub fn release(stage: &mut Stage, event: &Event) -> Option<Cell> {
    let contact = contact(event);
    stage.taps.up(contact).or(stage.lenient_taps.up(contact.pointer))
}

pub fn cancel(stage: &mut Stage, event: &Event) -> Option<Cell> {
    stage.lenient_taps.cancel(contact(event).pointer);
    stage.taps.spoil();
    None
}

/// A press that has lasted picks nothing when it ends.
pub fn long_press(stage: &mut Stage) -> Option<Cell> {
    let cell = stage.taps.resting().filter(|_| has_tiles(stage))?;
    stage.taps.spoil();
    Some(cell)
}

/// A right click, or the menu key. Android sends it for a press too, but sooner than a slow tap ends.
pub fn context_menu(stage: &mut Stage, event: &Event) -> Option<Cell> {
    let cell = cell_of(event)?;
    event.prevent_default();
    (has_tiles(stage) && stage.taps.resting().is_none()).then_some(cell)
}

fn has_tiles(stage: &Stage) -> bool {
    stage.laid_out().is_some_and(|(view, _)| view.pieces == Pieces::Tiles)
}

/// A click that no pointer made comes from assistive technology.
pub fn activate(_: &mut Stage, event: &Event) -> Option<Cell> {
    cell_of(event).filter(|_| event.unchecked_ref::<MouseEvent>().detail() == 0)
}

pub fn key(stage: &mut Stage, event: &Event) -> Option<Cell> {
    let (keyboard, cell, (_, layout)): (&KeyboardEvent, _, _) =
        (event.unchecked_ref(), cell_of(event)?, stage.laid_out()?);
    let Cell { row, col } = layout.to_screen(cell);
    let [last_col, last_row] = layout.counts().map(|cells| cells - 1);
    let control = keyboard.ctrl_key() || keyboard.meta_key();
    let (row, col) = match &*keyboard.key() {
        _ if keyboard.alt_key() => return None,
        "ArrowUp" => (row.saturating_sub(1), col),
        "ArrowDown" => (last_row.min(row + 1), col),
        "ArrowLeft" => (row, col.saturating_sub(1)),
        "ArrowRight" => (row, last_col.min(col + 1)),
        "Home" => (if control { 0 } else { row }, 0),
        "End" => (if control { last_row } else { row }, last_col),
        "PageUp" => (0, col),
        "PageDown" => (last_row, col),
        "Enter" | " " => {
            event.prevent_default();
            return Some(cell).filter(|_| !keyboard.repeat());
        }
        _ => return None,
    };
    event.prevent_default();
    stage.go_to(layout.to_engine(Cell::new(row, col)));
    None
}

/// Ctrl with the wheel, which is also what a trackpad's pinch sends.
pub fn wheel(stage: &mut Stage, event: &Event) -> Option<Cell> {
    let wheel: &WheelEvent = event.unchecked_ref();
    if wheel.ctrl_key() && stage.fit().pans {
        event.prevent_default();
        stage.zoom(
            (-wheel.delta_y() / 200.0).exp2(),
            Some([wheel.client_x(), wheel.client_y()].map(f64::from)),
        );
    }
    None
}

/// Two fingers zoom a board that pans. These are touch events, since pointers are cancelled once it scrolls.
pub fn pinch(stage: &mut Stage, event: &Event) -> Option<Cell> {
    let touches = event.unchecked_ref::<TouchEvent>().touches();
    let before = stage.spread.take();
    let [a, b] =
        [touches.get(0)?, touches.get(1)?].map(|touch| [touch.client_x(), touch.client_y()].map(f64::from));
    let spread = (a[0] - b[0]).hypot(a[1] - b[1]).max(1.0);
    stage.spread = Some(spread);
    if event.type_() == "touchmove" && stage.fit().pans {
        if event.cancelable() {
            event.prevent_default();
        }
        stage.zoom(spread / before?, Some([0, 1].map(|axis| a[axis].midpoint(b[axis]))));
    }
    None
}

pub fn scroll(stage: &mut Stage, _: &Event) -> Option<Cell> {
    stage.aim_canvas();
    None
}

/// Colours changed, or the browser took the canvas's pixels away.
pub fn restyle(stage: &mut Stage, _: &Event) -> Option<Cell> {
    stage.painter.refresh();
    None
}
