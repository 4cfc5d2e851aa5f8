//! Boxes and paths on a canvas.

use web_sys::CanvasRenderingContext2d;

/// Left, top, width and height.
pub type Bounds = [f64; 4];

pub fn inset([left, top, width, height]: Bounds, across: f64, down: f64) -> Bounds {
    [left + across, top + down, width - 2.0 * across, height - 2.0 * down]
}

/// Begins a path around a box with rounded corners. `roundRect` is too new for some phones.
pub fn rounded(pen: &CanvasRenderingContext2d, [left, top, width, height]: Bounds, radius: f64) {
    let corners = [[left + width, top], [left + width, top + height], [left, top + height], [left, top]];
    pen.begin_path();
    pen.move_to(left + width / 2.0, top);
    for (index, [x, y]) in corners.into_iter().enumerate() {
        let [next_x, next_y] = corners[(index + 1) % 4];
        let _ = pen.arc_to(x, y, next_x, next_y, radius.max(0.0));
    }
    pen.close_path();
}

/// Begins a closed path through corners that are given as shares of a box.
pub fn polygon(
    pen: &CanvasRenderingContext2d,
    [left, top, width, height]: Bounds,
    corners: impl IntoIterator<Item = [f64; 2]>,
) {
    pen.begin_path();
    for [x, y] in corners {
        pen.line_to(left + x * width, top + y * height);
    }
    pen.close_path();
}
