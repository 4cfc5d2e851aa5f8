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
    /// The face and the edge of a tile that shows a card's back.
    pub answer: [String; 2],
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
            answer: [colour("answer"), colour("answer-edge")],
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
    let hue = f32::from(number) * 137.5;
    // Older browsers know no `oklch()`.
    let colour = |l: f32, chroma: f32| {
        let (b, a) = hue.to_radians().sin_cos();
        let rgb = oklab::Oklab { l, a: a * chroma, b: b * chroma }.to_srgb();
        format!("#{:02x}{:02x}{:02x}", rgb.r, rgb.g, rgb.b)
    };
    if number.is_multiple_of(2) {
        [colour(0.47, 0.13), "#fff".into()]
    } else {
        [colour(0.86, 0.13), colour(0.26, 0.07)]
    }
}
