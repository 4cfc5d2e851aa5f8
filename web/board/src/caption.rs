//! The whole of a text that its tile cannot show well, while that tile is picked.

use lianlian_scene::typeset::Measured;
use lianlian_scene::{BoardView, Mark, Pieces};
use web_sys::{Element, HtmlElement};

use crate::{dom, ruler};

pub struct Caption {
    pub element: HtmlElement,
    shown: Vec<String>,
}

impl Caption {
    pub fn new() -> Self {
        let element: HtmlElement = dom::create("div", "caption");
        dom::set(&element, "aria-hidden", "true");
        Self { element, shown: Vec::new() }
    }

    pub fn show(&mut self, view: &BoardView, cell: [f64; 2]) {
        let is_picked = |mark| mark == Mark::Held || mark == Mark::None && view.pieces == Pieces::Cards;
        let picked: Vec<_> =
            view.cells.iter().filter(|look| is_picked(look.mark)).filter_map(|look| look.piece()).collect();
        // More than two are a preview.
        let words = picked.iter().filter(|_| picked.len() <= 2).filter_map(|piece| piece.picture.words());
        let texts: Vec<String> = words
            .filter(|words| !Measured::new(words, ruler::width).set(cell).is_legible)
            .map(String::from)
            .collect();
        if texts != self.shown {
            self.element.set_text_content(None);
            for text in &texts {
                let line: Element = dom::create("p", "");
                dom::set(&line, "dir", "auto");
                line.set_text_content(Some(text));
                dom::append(&self.element, &line);
            }
            self.shown = texts;
        }
    }
}
