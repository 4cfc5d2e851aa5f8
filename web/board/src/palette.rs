//! The canvas's colours and type. The style sheet defines them, for forced colours too.

use gloo::utils::window;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlElement;

use crate::dom;

#[derive(Clone, Default, PartialEq)]
pub struct Palette {
    pub ivory: String,
    pub edge: String,
    pub ink: String,
    /// Around every tile; clear unless colours are forced.
    pub border: String,
    pub back: [String; 2],
    pub mark: String,
    pub halo: String,
    pub line: String,
    pub refused: String,
    pub font: String,
}

impl Palette {
    /// Each colour is put through the element's `color`, so that the browser resolves it.
    pub fn read(element: &HtmlElement) -> Self {
        let computed = window().get_computed_style(element).ok().flatten().unwrap_throw();
        let colour = |name: &str| {
            dom::style(element, "color", &format!("var(--{name})"));
            computed.get_property_value("color").unwrap_throw()
        };
        Self {
            ivory: colour("ivory"),
            edge: colour("ivory-edge"),
            ink: colour("tile-ink"),
            border: colour("tile-border"),
            back: [colour("back-light"), colour("back-dark")],
            mark: colour("mark"),
            halo: colour("halo"),
            line: colour("line"),
            refused: colour("refused"),
            font: computed.get_property_value("font-family").unwrap_throw(),
        }
    }
}

/// A number's ground and ink. Steps of the golden angle keep near numbers far apart in colour.
pub fn number_colours(number: u8) -> [String; 2] {
    let hue = u32::from(number) * 1375 / 10 % 360;
    if number.is_multiple_of(2) {
        [format!("oklch(47% 0.13 {hue})"), "#fff".into()]
    } else {
        [format!("oklch(86% 0.13 {hue})"), format!("oklch(26% 0.07 {hue})")]
    }
}
