//! A card in its cell, and turning it over.

use gloo::events::EventListener;
use lianlian_scene::{Look, Mark};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{dom, pieces};

/// The side that was up turns away as the new one turns into sight.
pub fn show(cell: &Element, before: &Look, look: &Look, size: [f64; 2], may_move: bool) {
    if before.contents != look.contents || matches!(before.mark, Mark::Matched(_)) {
        let leaving = cell
            .first_element_child()
            .filter(|_| may_move && before.piece().is_some() != look.piece().is_some());
        let card: Element = dom::create("div", if look.piece().is_some() { "tile" } else { "tile back" });
        if let Some(piece) = look.piece() {
            dom::append(&card, &pieces::face(&piece.picture, size));
        }
        cell.set_text_content(None);
        dom::append(cell, &card);
        if let Some(side) = leaving {
            dom::set(&card, "data-turning", "in");
            dom::set(&side, "data-turning", "out");
            dom::set(&side, "aria-hidden", "true");
            dom::append(cell, &side);
        }
    }
    if let (Some(card), Mark::Matched(owner)) = (cell.first_element_child(), look.mark) {
        dom::flag(&card, "data-matched", true);
        if let Some(token) = owner {
            dom::append(&card, &pieces::token(token));
        }
    }
}

/// Takes each side that has turned away out of the page, until the listener is dropped.
pub fn remove_turned_sides(grid: &Element) -> EventListener {
    EventListener::new(grid, "animationend", |event| {
        if let Some(side) = event.target().and_then(|target| target.dyn_into::<Element>().ok())
            && side.get_attribute("data-turning").as_deref() == Some("out")
        {
            side.remove();
        }
    })
}
