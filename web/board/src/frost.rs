//! The coat of ice on a tile, and how it breaks. Its shape tells it apart, not its colour alone.

use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::shapes::{Bounds, polygon};

/// How far the shards fly, in cells.
pub const SHARD_REACH: f64 = 0.3;
/// The share of a thaw in which the cracks spread and nothing moves.
const CRACKING: f64 = 0.3;

// In shares of the tile's width and height.
const BLOCK: [[f64; 2]; 8] =
    [[0.16, 0.0], [0.84, 0.0], [1.0, 0.16], [1.0, 0.84], [0.84, 1.0], [0.16, 1.0], [0.0, 0.84], [0.0, 0.16]];
const ICICLES: [[f64; 2]; 13] = [
    [0.0, 0.0],
    [1.0, 0.0],
    [1.0, 0.16],
    [0.91, 0.42],
    [0.82, 0.12],
    [0.7, 0.26],
    [0.58, 0.1],
    [0.47, 0.19],
    [0.36, 0.1],
    [0.26, 0.24],
    [0.17, 0.12],
    [0.09, 0.48],
    [0.0, 0.16],
];
const GLINT: [[f64; 2]; 4] = [[0.5, 1.0], [1.0, 0.5], [1.0, 0.68], [0.68, 1.0]];
const IMPACT: [f64; 2] = [0.45, 0.52];
/// Where the cracks reach the edge, clockwise.
const CRACK_ENDS: [[f64; 2]; 7] =
    [[0.0, 0.0], [0.6, 0.0], [1.0, 0.0], [1.0, 0.55], [1.0, 1.0], [0.0, 1.0], [0.0, 0.4]];

/// The face beneath stays legible, so that the player can plan.
pub fn coat(pen: &CanvasRenderingContext2d, block: Bounds, [ice, rim]: &[String; 2]) {
    let unit = block[2].min(block[3]);
    pen.set_line_join("round");
    polygon(pen, block, BLOCK);
    pen.save();
    pen.clip();
    pen.set_fill_style_str(ice);
    pen.set_global_alpha(0.42);
    pen.fill();
    pen.set_global_alpha(1.0);
    pen.set_stroke_style_str(ice);
    pen.set_line_width(unit * 0.2);
    pen.stroke();
    pen.set_fill_style_str("#ffffffa0");
    polygon(pen, block, GLINT);
    pen.fill();
    pen.set_fill_style_str("#fff");
    pen.set_stroke_style_str(rim);
    pen.set_line_width(unit * 0.02);
    polygon(pen, block, ICICLES);
    pen.fill();
    pen.stroke();
    pen.set_line_width(unit * 0.07);
    polygon(pen, block, BLOCK);
    pen.stroke();
    pen.restore();
}

/// The `coat`, `broken` of the way from its first crack to gone.
pub fn shatter(
    pen: &CanvasRenderingContext2d,
    coat: &HtmlCanvasElement,
    [left, top, width, height]: Bounds,
    broken: f64,
    rim: &str,
) -> Result<(), JsValue> {
    let flown = ((broken - CRACKING) / (1.0 - CRACKING)).max(0.0);
    pen.set_global_alpha(1.0 - flown * flown);
    pen.set_line_dash(&js_sys::Array::new())?;
    pen.set_line_width(width * 0.07 * (broken / CRACKING).min(1.0));
    pen.set_stroke_style_str(rim);
    for (&from, &to) in CRACK_ENDS.iter().zip(CRACK_ENDS.iter().cycle().skip(1)) {
        let away = |axis: usize| (from[axis] + to[axis] - 2.0 * IMPACT[axis]) * SHARD_REACH * flown;
        let x = left + away(0) * width;
        let y = top + away(1) * height;
        pen.save();
        polygon(pen, [x, y, width, height], [from, IMPACT, to]);
        pen.clip();
        let drawn = pen.draw_image_with_html_canvas_element(coat, x, y);
        pen.stroke();
        pen.restore();
        drawn?;
    }
    Ok(())
}
