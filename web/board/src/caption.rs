//! The whole of a text that its tile cannot show well, while that tile is picked or shown as the answer.

use lianlian_scene::typeset::is_legible;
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
        let is_picked = |mark| {
            matches!(mark, Mark::Held | Mark::RightAnswer)
                || mark == Mark::None && view.pieces == Pieces::Cards
        };
        let picked: Vec<_> =
            view.cells.iter().filter(|look| is_picked(look.mark)).filter_map(|look| look.piece()).collect();
        // More than two are a preview.
        let pictures = picked.iter().filter(|_| picked.len() <= 2).map(|piece| &piece.picture);
        let texts: Vec<String> = pictures
            .filter(|picture| !is_legible(picture.words(), picture.note(), cell, ruler::RULER))
            .map(|picture| picture.words().into_iter().chain(picture.note()).collect::<Vec<_>>().join(" · "))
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
