//! The part of the board that is in sight: scrolling to a place, and fitting the canvas to what shows.

use gloo::utils::{document_element, window};
use lianlian_scene::layout::Rect;
use web_sys::HtmlElement;

use crate::dom;
use crate::painter::Window;

/// Room around the board for a lifted tile, or a line's glow.
const BLEED: f64 = 24.0;
/// How far the canvas reaches past a pinch-zoomed screen, in that screen's pixels.
const OVERSCAN: f64 = 120.0;

pub struct Viewport {
    pub scroller: HtmlElement,
    /// The board, within the scroller.
    pub content: HtmlElement,
}

/// A point of the board, as shares of its size, and where on screen it should stay.
#[derive(Clone, Copy)]
pub struct Anchor {
    shares: [f64; 2],
    on_screen: [f64; 2],
}

impl Viewport {
    /// On screen, without scroll bars.
    pub fn sight(&self) -> Rect {
        let size = [self.scroller.client_width(), self.scroller.client_height()].map(f64::from);
        Rect { size, ..dom::bounds(&self.scroller) }
    }

    /// Under a point of the screen, or in the middle.
    pub fn anchor(&self, on_screen: Option<[f64; 2]>) -> Anchor {
        let on_screen = on_screen.unwrap_or_else(|| self.sight().centre());
        let board = dom::bounds(&self.content);
        Anchor {
            shares: [0, 1].map(|axis| (on_screen[axis] - board.at[axis]) / board.size[axis].max(1.0)),
            on_screen,
        }
    }

    pub fn hold(&self, Anchor { shares, on_screen }: Anchor) {
        let board = dom::bounds(&self.content);
        let [across, down] =
            [0, 1].map(|axis| board.at[axis] + shares[axis] * board.size[axis] - on_screen[axis]);
        self.scroller.scroll_by_with_x_and_y(across, down);
    }

    /// Scrolls no further than it takes to show this part of the board.
    pub fn reveal(&self, part: Rect) {
        let sight = self.sight();
        let board = dom::bounds(&self.content);
        let [across, down] = [0, 1].map(|axis| {
            let before = board.at[axis] + part.at[axis] - sight.at[axis];
            let past = board.at[axis] + part.end(axis) - sight.end(axis);
            before.min(past.max(0.0))
        });
        self.scroller.scroll_by_with_x_and_y(across, down);
    }

    /// Where the canvas goes within `frame`, and what it shows. It covers only what is in sight, since phones
    /// refuse very large ones, and its pixels are the device's own at any zoom.
    pub fn canvas(&self, frame: &HtmlElement) -> Option<(Rect, Window)> {
        let board = dom::bounds(&self.content);
        let mut ratio = window().device_pixel_ratio();
        let mut shown = self.sight().intersection(board.grown(BLEED))?;
        if let Some(visual) = window().visual_viewport().filter(|visual| visual.scale() > 1.0) {
            // Browsers disagree on where client coordinates begin while zoomed, but not on the page's.
            let page = dom::bounds(&document_element()).at;
            let at = [page[0] + visual.page_left(), page[1] + visual.page_top()];
            shown = shown.intersection(
                Rect { at, size: [visual.width(), visual.height()] }.grown(OVERSCAN / visual.scale()),
            )?;
            ratio *= visual.scale();
        }
        let first = shown.at.map(|at| (at * ratio).ceil());
        let size = [0, 1].map(|axis| (shown.end(axis) * ratio).floor() - first[axis]);
        let corner = dom::bounds(frame).at;
        let place = Rect {
            at: [0, 1].map(|axis| first[axis] / ratio - corner[axis]),
            size: size.map(|side| side / ratio),
        };
        Some((
            place,
            Window { ratio, origin: [0, 1].map(|axis| (board.at[axis] * ratio).round() - first[axis]), size },
        ))
    }
}
