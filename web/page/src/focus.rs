//! Where the keyboard's focus goes once the page has been drawn.

use std::cell::Cell;

use gloo::utils::{document, window};
use lianlian_board::Board;
use lianlian_model::platform::effect::Focus;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

#[derive(Default)]
pub struct FocusKeeper {
    wanted: Cell<Option<Focus>>,
    is_new_screen: Cell<bool>,
    /// What had the focus before the drawing, which may take it away.
    holder: Cell<Option<Element>>,
}

impl FocusKeeper {
    pub fn want(&self, focus: Focus) {
        self.wanted.set(Some(focus));
        self.is_new_screen.set(self.is_new_screen.get() || focus == Focus::Heading);
    }

    pub fn note_holder(&self) {
        self.holder.set(self.holder.take().or_else(|| document().active_element()));
    }

    pub fn settle(&self, board: &Board) {
        if self.is_new_screen.take() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        let is_lost = self.holder.take().is_some_and(|holder| !holder.is_connected())
            && document().active_element().is_none_or(|holder| holder.tag_name() == "BODY");
        let is_placed = self.wanted.take().is_some_and(|wanted| place(wanted, board));
        if is_lost && !is_placed && !focus_on("dialog button") {
            [Focus::Panel, Focus::Board, Focus::Heading].into_iter().any(|focus| place(focus, board));
        }
    }
}

/// False if there is no such thing on screen.
fn place(focus: Focus, board: &Board) -> bool {
    match focus {
        Focus::Heading => focus_in_place("h1"),
        Focus::Undo => focus_on("[data-latest-deleted] button"),
        Focus::Panel => focus_on(".panel button, .again"),
        Focus::Result => {
            let is_placed = focus_on("[data-result]");
            // A card that is taller than the screen is read from its top.
            for cover in document().query_selector(".cover").into_iter().flatten() {
                cover.set_scroll_top(0);
            }
            is_placed
        }
        Focus::Tools => focus_on(".tools .primary") || focus_on(".tools button"),
        Focus::Board => {
            board.focus();
            board.element().is_connected()
        }
    }
}

fn focus_on(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

/// A long list must not jump to its top when a button in it goes.
fn focus_in_place(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let element = document().query_selector(selector).ok().flatten();
    element
        .is_some_and(|element| element.unchecked_into::<HtmlElement>().focus_with_options(&options).is_ok())
}
