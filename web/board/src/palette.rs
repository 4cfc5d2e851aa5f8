//! The canvas's colours and type. The style sheet defines them, for forced colours too.

use gloo::utils::window;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlElement;

use crate::dom;

const TINTS: usize = 18;

#[derive(Clone, Default, PartialEq)]
pub struct Palette {
    pub ivory: String,
    pub edge: String,
    pub ink: String,
    /// Around every tile; clear unless colours are forced.
    pub border: String,
    pub back: [String; 2],
    /// The corners of the figure on a back, as shares of a square. The usual back has none.
    pub emblem: Vec<[f64; 2]>,
    /// With its rim.
    pub ice: [String; 2],
    /// The face and the edge of a tile that shows a card's back.
    pub answer: [String; 2],
    pub mark: String,
    pub halo: String,
    pub line: String,
    pub refused: String,
    pub right: String,
    /// For each tint, a number's ground and ink.
    numbers: Vec<[String; 2]>,
    pub font: String,
}

impl Palette {
    /// Each colour is put through the element's `color`, so that the browser resolves it.
    pub fn read(element: &HtmlElement) -> Self {
        let computed = window().get_computed_style(element).ok().flatten().unwrap_throw();
        let resolve = |value: &str| {
            dom::style(element, "color", value);
            computed.get_property_value("color").unwrap_throw()
        };
        let colour = |name: &str| resolve(&format!("var(--{name})"));
        Self {
            ivory: colour("ivory"),
            edge: colour("ivory-edge"),
            ink: colour("tile-ink"),
            border: colour("tile-border"),
            back: ["light", "dark"].map(|shade| resolve(&format!("var(--own-{shade}, var(--back-{shade}))"))),
            emblem: corners(&computed.get_property_value("--emblem").unwrap_throw()),
            ice: [colour("ice"), colour("ice-rim")],
            answer: [colour("answer"), colour("answer-edge")],
            mark: colour("mark"),
            halo: colour("halo"),
            line: colour("line"),
            refused: colour("refused"),
            right: colour("right"),
            numbers: (0..TINTS).map(|tint| number_colours(tint).map(|name| colour(&name))).collect(),
            font: computed.get_property_value("font-family").unwrap_throw(),
        }
    }

    pub fn number(&self, tint: usize) -> [String; 2] {
        self.numbers.get(tint % TINTS).cloned().unwrap_or_default()
    }
}

/// Reads what `polygon()` takes: `50% 0%, 100% 50%`.
fn corners(polygon: &str) -> Vec<[f64; 2]> {
    let shares: Vec<f64> = polygon
        .split([',', ' ', '%', '\n'])
        .filter_map(|number| number.parse::<f64>().ok())
        .map(|percent| percent / 100.0)
        .collect();
    shares.as_chunks().0.to_vec()
}

/// The style sheet's names for a number's ground and ink.
pub fn number_colours(tint: usize) -> [String; 2] {
    [format!("tint-{}", tint % TINTS), if tint.is_multiple_of(2) { "ivory" } else { "tile-ink" }.into()]
}

#[test]
fn no_two_tints_are_near_twins() {
    let tint = |line: &str| {
        let hex = line.trim().strip_prefix("--tint-")?.split_once('#')?.1.trim_end_matches(';');
        let [_, r, g, b] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
        Some(oklab::srgb_to_oklab(oklab::Rgb { r, g, b }))
    };
    let tints: Vec<oklab::Oklab> =
        include_str!("../../styles/colours.css").lines().filter_map(tint).collect();
    assert_eq!(tints.len(), TINTS);
    for (index, one) in tints.iter().enumerate() {
        assert_eq!(one.l < 0.6, index.is_multiple_of(2), "tint {index} has the wrong ink");
        for other in &tints[..index] {
            // About 0.02 can just be noticed.
            assert!(
                (one.l - other.l).hypot(one.a - other.a).hypot(one.b - other.b) > 0.1,
                "{one:?} {other:?}"
            );
        }
    }
}
