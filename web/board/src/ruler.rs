//! Measuring text in the tiles' font, and finding its words.

use gloo::utils::{body, window};
use lianlian_scene::typeset::Ruler;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::dom;

/// The style sheet gives `.words` the same.
pub const WEIGHT: u32 = 600;
/// Near the sizes at which room is short: system fonts are spaced wider there.
const MEASURED_AT: f64 = 14.0;

pub const RULER: Ruler = Ruler { width, segments };

#[wasm_bindgen(raw_module = "@js/words.js")]
extern "C" {
    #[wasm_bindgen(js_name = segments)]
    fn segments_by_browser(text: &str) -> Vec<String>;
}

thread_local! {
    static PEN: CanvasRenderingContext2d = {
        let pen = dom::context_of(&dom::create("canvas", ""));
        let style = window().get_computed_style(&body()).ok().flatten().unwrap_throw();
        pen.set_font(&format!("{WEIGHT} {MEASURED_AT}px {}", style.get_property_value("font-family").unwrap_throw()));
        pen
    };
}

fn width(text: &str) -> f64 {
    PEN.with(|pen| pen.measure_text(text).map_or(0.0, |metrics| metrics.width() / MEASURED_AT))
}

fn segments(text: &str) -> Vec<String> {
    segments_by_browser(text)
}
