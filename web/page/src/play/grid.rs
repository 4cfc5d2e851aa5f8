//! The board of either game: its cells, and picking them by pointer or keyboard.

use lianlian::Cell;
use lianlian_formats::any_game::AnyGame;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

use super::{GRID, Layout, Look, Session};
use crate::app::App;
use crate::text::{t, tf};
use crate::ui::{Lazy, Node, el, lazy};
use crate::{link, memory};

fn place_name(seen: Cell) -> String {
    tf("row {}, column {}", "第 {} 行第 {} 列", &[&(seen.row + 1), &(seen.col + 1)])
}

impl Layout {
    pub fn place_name(&self, cell: Cell) -> String {
        place_name(self.flip(cell))
    }
}

/// All that a cell's drawing depends on.
#[derive(PartialEq)]
struct CellView {
    look: Look,
    cell: Cell,
    seen: Cell,
    has_cursor: bool,
    crowded: bool,
    language: &'static str,
}

impl Lazy for CellView {
    fn same_as(&self, other: &dyn std::any::Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn build(&self, node: Node) -> Node {
        let node = node
            .attr("role", "gridcell")
            .attr("data-cell", &format!("{},{}", self.cell.row, self.cell.col))
            .attr("tabindex", if self.has_cursor { "0" } else { "-1" });
        self.look.draw(node, &place_name(self.seen), self.crowded)
    }
}

pub fn view(session: &Session, layout: &Layout, look: &dyn Fn(Cell) -> Look, overlay: Option<Node>) -> Node {
    let ([cols, rows], cursor) = (layout.size(), cursor(session));
    let crowded = layout.cell[0] <= 56.0 && usize::from(cols) * usize::from(rows) > 200;
    let cell = |seen: Cell| {
        let cell = layout.flip(seen);
        let (look, has_cursor) = (look(cell), cell == cursor);
        lazy("div.cell", CellView { look, cell, seen, has_cursor, crowded, language: t("en", "zh") })
    };
    let row = |row: u8| {
        let height = format!("height:{}px", layout.tracks[1][usize::from(row) + 1] as u32);
        el("div.row")
            .attr("role", "row")
            .attr("style", &height)
            .children((0..cols).map(|col| cell(Cell::new(row, col))))
    };
    let [across, down] = &layout.tracks;
    let columns: String =
        across[1..=cols.into()].iter().map(|&width| format!(" {}px", width as u32)).collect();
    let [width, height] = layout.cell.map(|side| side as u32);
    let style = format!(
        "--w:{width}px;--h:{height}px;--columns:{columns};padding:{}px {}px",
        down[0] as u32, across[0] as u32
    );
    let grid = el("div.grid")
        .attr("role", "grid")
        .label(t("Board", "棋盘"))
        .on("pointerdown", press)
        .on("pointerup", release)
        .on("click", activate)
        .on("keydown", key)
        .children((0..rows).map(row));
    let board = el("div.board")
        .attr("style", &style)
        .flag("data-cards", matches!(session.game, AnyGame::Memory(_)))
        .flag("data-small", width < 40)
        .child(grid)
        .maybe(overlay);
    el("div.scroller").flag("data-pans", layout.can_zoom()).child(board)
}

fn cursor(session: &Session) -> Cell {
    let first_tile =
        || if let AnyGame::Link(game) = &session.game { game.first_board().tiles().next() } else { None };
    session.cursor.or_else(|| Some(first_tile()?.0)).unwrap_or(Cell::new(0, 0))
}

fn cell_of(event: &Event) -> Option<Cell> {
    let place = event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest("[data-cell]")
        .ok()??
        .get_attribute("data-cell")?;
    let (row, col) = place.split_once(',')?;
    Some(Cell::new(row.parse().ok()?, col.parse().ok()?))
}

fn press(app: &mut App, event: &Event) {
    if let Some(session) = &mut app.session {
        session.pressed = cell_of(event);
        // Changing the focused cell's `tabindex` forces a style pass, which is cheap now and dear amid a move.
        session.cursor = session.pressed.or(session.cursor);
    }
}

/// Picks happen here, not on `click`: browsers drop clicks when taps overlap.
fn release(app: &mut App, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let pressed = app.session.as_ref().and_then(|session| session.pressed);
    // A finger's events stay with the cell that it came down on.
    if let Some(cell) = cell_of(event)
        .filter(|&cell| pointer.button() == 0 && (pressed == Some(cell) || pointer.pointer_type() == "touch"))
    {
        pick(app, cell);
    }
}

/// A click that no pointer made comes from assistive technology.
fn activate(app: &mut App, event: &Event) {
    match cell_of(event).filter(|_| event.unchecked_ref::<PointerEvent>().detail() == 0) {
        Some(cell) => pick(app, cell),
        None => app.unchanged = true,
    }
}

fn pick(app: &mut App, cell: Cell) {
    let Some(session) = app.session.as_mut().filter(|session| session.replay.is_none()) else { return };
    session.cursor = Some(cell);
    match session.game {
        AnyGame::Link(_) => link::pick(app, cell),
        AnyGame::Memory(_) => memory::pick(app, cell),
    }
}

fn key(app: &mut App, event: &Event) {
    let Some((layout, cell)) = Layout::of(app).zip(cell_of(event)) else { return };
    let keyboard: &KeyboardEvent = event.unchecked_ref();
    let (Cell { row, col }, [last_col, last_row]) = (layout.flip(cell), layout.size().map(|cells| cells - 1));
    let (name, control) = (keyboard.key().to_ascii_lowercase(), keyboard.ctrl_key() || keyboard.meta_key());
    let (row, col) = match &*name {
        _ if keyboard.alt_key() => return,
        "arrowup" => (row.saturating_sub(1), col),
        "arrowdown" => (last_row.min(row + 1), col),
        "arrowleft" => (row, col.saturating_sub(1)),
        "arrowright" => (row, last_col.min(col + 1)),
        "home" => (if control { 0 } else { row }, 0),
        "end" => (if control { last_row } else { row }, last_col),
        "pageup" => (0, col),
        "pagedown" => (last_row, col),
        "enter" | " " => {
            event.prevent_default();
            if !keyboard.repeat() {
                pick(app, cell);
            }
            return;
        }
        _ => {
            if !control && super::menu::shortcut(app, &name) {
                event.prevent_default();
            }
            return;
        }
    };
    event.prevent_default();
    if let Some(session) = &mut app.session {
        (session.cursor, app.focus) = (Some(layout.flip(Cell::new(row, col))), Some(GRID));
    }
}
