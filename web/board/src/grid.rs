//! The lasting grid of elements: roles, labels, focus and `data-cell`. Only cells that changed are touched.

use std::rc::Rc;

use gloo::events::EventListener;
use lianlian::Cell;
use lianlian_scene::layout::Layout;
use lianlian_scene::{BoardView, Contents, Look, Mark, Pieces};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::{card, dom};

/// The board's words, in the page's language.
pub trait Labels {
    fn board(&self) -> String;
    /// `seen` is where the cell is on screen.
    fn cell(&self, look: &Look, seen: Cell) -> String;
}

pub struct Grid {
    pub element: HtmlElement,
    /// In the engine's reading order, each with what it was last told.
    cells: Vec<(HtmlElement, Option<Look>)>,
    /// What the cells were built for: the engine's columns, whether they are turned and mirrored, and the pieces.
    plan: Option<(usize, [bool; 2], Pieces)>,
    labels: Option<Rc<dyn Labels>>,
    /// The one Tab stop.
    cursor: usize,
    _on_turned: EventListener,
}

impl Grid {
    pub fn new() -> Self {
        let element: HtmlElement = dom::create("div", "grid");
        dom::set(&element, "role", "grid");
        let _on_turned = card::remove_turned_sides(&element);
        Self { element, cells: Vec::new(), plan: None, labels: None, cursor: 0, _on_turned }
    }

    pub fn clear(&mut self) {
        self.element.set_text_content(None);
        self.cells = Vec::new();
        self.plan = None;
    }

    pub fn lay_out(&mut self, view: &BoardView, layout: &Layout) {
        let plan = Some((view.shape.cols(), [layout.turned, layout.is_mirrored], view.pieces));
        if self.plan != plan || self.cells.len() != view.cells.len() {
            let had_focus = self.element.matches(":focus-within") == Ok(true);
            self.build(view, layout);
            self.plan = plan;
            if had_focus {
                self.focus();
            }
        }
        let tracks = |axis: usize| -> String {
            let edges = &layout.edges[axis];
            edges[1..edges.len() - 1].windows(2).map(|ends| format!("{}px ", ends[1] - ends[0])).collect()
        };
        let ring = format!("{}px {}px", layout.edges[1][1], layout.edges[0][1]);
        let width = format!("{}px", layout.unit());
        for (name, value) in
            [("--columns", tracks(0)), ("grid-template-rows", tracks(1)), ("padding", ring), ("--w", width)]
        {
            dom::style(&self.element, name, &value);
        }
        dom::flag(&self.element, "data-cards", view.pieces == Pieces::Cards);
        // Words are set afresh for the new size.
        for (element, look) in self.cells.iter().filter(|_| view.pieces == Pieces::Cards) {
            if let Some(look) =
                look.as_ref().filter(|look| look.piece().is_some_and(|piece| piece.picture.words().is_some()))
            {
                card::show(element, &Look::default(), look, layout.cell, false);
            }
        }
    }

    pub fn show(&mut self, view: &BoardView, layout: &Layout, labels: &Rc<dyn Labels>, may_move: bool) {
        let relabels = self.labels.replace(labels.clone()).is_none_or(|known| !Rc::ptr_eq(&known, labels));
        if relabels {
            dom::set(&self.element, "aria-label", &*labels.board());
        }
        for (index, ((element, shown), look)) in self.cells.iter_mut().zip(&view.cells).enumerate() {
            if shown.as_ref() == Some(look) && !relabels {
                continue;
            }
            dom::set(element, "aria-label", &*labels.cell(look, layout.to_screen(view.cell(index))));
            let before = shown.replace(look.clone()).unwrap_or_default();
            if before.contents != look.contents {
                dom::set(element, "data-face", look.piece().map(|piece| piece.face.to_string()).as_deref());
                dom::flag(element, "data-wall", look.contents == Contents::Wall);
                dom::flag(element, "data-veiled", matches!(look.contents, Contents::Veiled(_)));
            }
            if before.is_frozen != look.is_frozen {
                dom::flag(element, "data-frozen", look.is_frozen);
            }
            if before.mark != look.mark {
                dom::set(element, "aria-selected", (look.mark == Mark::Held).then_some("true"));
                dom::flag(
                    element,
                    "data-pointed",
                    matches!(look.mark, Mark::Hinted | Mark::Twin | Mark::RightAnswer),
                );
            }
            if view.pieces == Pieces::Cards && before != *look {
                card::show(element, &before, look, layout.cell, may_move);
            }
        }
    }

    pub fn move_cursor(&mut self, index: usize) {
        if index != self.cursor || self.plan.is_none() {
            for (index, order) in [(std::mem::replace(&mut self.cursor, index), "-1"), (index, "0")] {
                if let Some((element, _)) = self.cells.get(index) {
                    dom::set(element, "tabindex", order);
                }
            }
        }
    }

    /// Puts the focus on the Tab stop, without scrolling to it.
    pub fn focus(&self) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        if let Some((element, _)) = self.cells.get(self.cursor) {
            let _ = element.focus_with_options(&options);
        }
    }

    fn build(&mut self, view: &BoardView, layout: &Layout) {
        self.clear();
        let cell = |index| {
            let (element, Cell { row, col }): (HtmlElement, _) =
                (dom::create("div", "cell"), view.cell(index));
            for (name, value) in
                [("role", "gridcell"), ("tabindex", "-1"), ("data-cell", &format!("{row},{col}"))]
            {
                dom::set(&element, name, value);
            }
            (element, None)
        };
        self.cells = (0..view.cells.len()).map(cell).collect();
        let [cols, rows] = layout.counts();
        for row in 0..rows {
            let line: Element = dom::create("div", "row");
            dom::set(&line, "role", "row");
            for col in 0..cols {
                dom::append(&line, &self.cells[view.index(layout.to_engine(Cell::new(row, col)))].0)
            }
            dom::append(&self.element, &line);
        }
        self.move_cursor(self.cursor.min(self.cells.len() - 1));
    }
}

/// The cell that an event happened in.
pub fn cell_of(event: &Event) -> Option<Cell> {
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
