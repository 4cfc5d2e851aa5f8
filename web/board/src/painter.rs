//! Putting frames on the canvas. Only cells that changed, or that something lay over, are painted again.

use std::f64::consts::TAU;

use js_sys::Array;
use lianlian_scene::BoardView;
use lianlian_scene::layout::{Layout, Rect};
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::atlas::{Atlas, Sprite};
use crate::frame::{Frame, Overlay, Ring, SPARK_REACH};
use crate::images::Images;
use crate::palette::Palette;
use crate::{dom, frost, shapes};

const DIMMED: f64 = 0.45;

/// The part of the board that the canvas covers.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Window {
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// Where the board's corner falls on the canvas, and the canvas's size, in device pixels.
    pub origin: [f64; 2],
    pub size: [f64; 2],
}

pub struct Painter {
    pub canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    atlas: Atlas,
    window: Window,
    /// What the canvas shows; `None` when it must be painted whole.
    painted: Option<Painted>,
}

struct Painted {
    resting: Vec<Option<Sprite>>,
    is_dimmed: bool,
    covered: Vec<Rect>,
}

impl Painter {
    pub fn new(images: Images) -> Self {
        let canvas: HtmlCanvasElement = dom::create("canvas", "tiles");
        dom::set(&canvas, "aria-hidden", "true");
        Self {
            pen: dom::context_of(&canvas),
            canvas,
            atlas: Atlas::new(images),
            window: Window::default(),
            painted: None,
        }
    }

    /// Reads the colours again, and forgets every sprite.
    pub fn refresh(&mut self) {
        self.atlas.palette = Palette::read(&self.canvas);
        self.atlas.clear();
        self.painted = None;
    }

    /// Whether the canvas has to be painted whole.
    pub fn is_blank(&self) -> bool {
        self.painted.is_none()
    }

    pub fn aim(&mut self, window: Window, cell: [f64; 2]) {
        if window.size != self.window.size || window.size == [0.0; 2] {
            self.canvas.set_width(window.size[0] as u32);
            self.canvas.set_height(window.size[1] as u32);
        }
        self.atlas.resize(cell, window.ratio);
        self.window = window;
        self.painted = None;
    }

    pub fn prepare(&mut self, sprite: &Sprite) {
        // A canvas does its drawing only when its pixels are first wanted, so they are copied to a place off the edge.
        let _ =
            self.pen.draw_image_with_html_canvas_element(self.atlas.get(sprite), self.window.size[0], 0.0);
    }

    pub fn paint(&mut self, frame: Frame, view: &BoardView, layout: &Layout) {
        let covered: Vec<Rect> =
            frame.overlays.iter().flat_map(|overlay| overlay.extent(layout.cell)).collect();
        let canvas = Rect { at: [0.0; 2], size: self.window.size };
        self.painted.take_if(|painted| painted.is_dimmed != frame.is_dimmed);
        if std::mem::replace(&mut self.atlas.shows_corners, view.shows_corners) != view.shows_corners {
            self.refresh();
        }
        let mut is_stale = vec![self.painted.is_none(); frame.resting.len()];
        match self.painted.take() {
            None => self.clear(canvas),
            Some(painted) => {
                let changed =
                    (0..is_stale.len()).filter(|&index| painted.resting[index] != frame.resting[index]);
                let changed: Vec<Rect> = changed.map(|index| layout.rect(view.cell(index))).collect();
                for &area in painted.covered.iter().chain(&covered).chain(&changed) {
                    let mut whole = area;
                    for cell in layout.cells_in(area) {
                        is_stale[view.index(cell)] = true;
                        whole = whole.union(layout.rect(cell));
                    }
                    self.clear(self.on_canvas(whole));
                }
            }
        }
        self.pen.set_global_alpha(if frame.is_dimmed { DIMMED } else { 1.0 });
        for (index, sprite) in frame.resting.iter().enumerate().filter(|&(index, _)| is_stale[index]) {
            let place = self.on_canvas(layout.rect(view.cell(index)));
            if let Some(sprite) = sprite.as_ref().filter(|_| place.intersection(canvas).is_some()) {
                let _ = self.pen.draw_image_with_html_canvas_element(
                    self.atlas.get(sprite),
                    place.at[0],
                    place.at[1],
                );
            }
        }
        for overlay in &frame.overlays {
            self.pen.set_global_alpha(1.0);
            // These calls fail only for a canvas without pixels, where there is nothing to see.
            let _ = self.overlay(overlay);
        }
        self.painted = Some(Painted { resting: frame.resting, is_dimmed: frame.is_dimmed, covered });
    }

    fn point(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| point[axis] * self.window.ratio + self.window.origin[axis])
    }

    /// In whole device pixels, so that neighbours meet exactly and sprites are copied, not resampled.
    fn on_canvas(&self, rect: Rect) -> Rect {
        let [at, end] =
            [rect.at, [rect.end(0), rect.end(1)]].map(|corner| self.point(corner).map(f64::round));
        Rect { at, size: [end[0] - at[0], end[1] - at[1]] }
    }

    fn clear(&self, Rect { at: [left, top], size: [width, height] }: Rect) {
        self.pen.clear_rect(left, top, width, height);
    }

    fn overlay(&mut self, overlay: &Overlay) -> Result<(), JsValue> {
        match *overlay {
            Overlay::Tile { ref sprite, centre, scale, width, opacity, ring } => {
                let [across, down] = self.atlas.size(sprite);
                let size = [across * scale * width, down * scale];
                let [left, top] = Rect::around(self.point(centre), size).at.map(f64::round);
                if ring == Some(Ring::Pointed) {
                    self.stroke_body([left, top], size, &self.atlas.palette.halo, 0.17, &[])?;
                }
                self.pen.set_global_alpha(opacity);
                let image = self.atlas.get(sprite);
                self.pen
                    .draw_image_with_html_canvas_element_and_dw_and_dh(image, left, top, size[0], size[1])?;
                ring.filter(|_| width == 1.0).map_or(Ok(()), |ring| self.ring(ring, [left, top], size))
            }
            Overlay::Ring { ring, centre } => {
                self.ring(ring, Rect::around(self.point(centre), self.atlas.cell).at, self.atlas.cell)
            }
            Overlay::Line { ref points, drawn, opacity, refused } => {
                self.pen.set_global_alpha(opacity);
                self.line(points, drawn, refused)
            }
            Overlay::Sparks { centre, flown, count } => self.sparks(self.point(centre), flown, count),
            Overlay::Shards { centre, broken } => {
                let size = self.atlas.cell;
                let rim = self.atlas.palette.ice[1].clone();
                let [left, top] = Rect::around(self.point(centre), size).at.map(f64::round);
                frost::shatter(
                    &self.pen,
                    self.atlas.get(&Sprite::Frost),
                    [left, top, size[0], size[1]],
                    broken,
                    &rim,
                )
            }
            Overlay::Points { points, centre, size, opacity } => {
                self.pen.set_global_alpha(opacity);
                self.points(points, self.point(centre), size * self.window.ratio)
            }
        }
    }

    /// Gold ones, and between them ivory ones that fly less far.
    fn sparks(&self, [across, down]: [f64; 2], flown: f64, count: u32) -> Result<(), JsValue> {
        let unit = self.atlas.unit();
        let palette = &self.atlas.palette;
        let reach = unit * SPARK_REACH * (1.0 - 0.7 * (1.0 - flown).powi(2));
        let radius = unit * 0.1 * (1.0 - flown);
        for (colour, reach, turned) in [(&palette.line, reach, 0.0), (&palette.ivory, reach * 0.7, 0.5)] {
            self.pen.begin_path();
            for spark in 0..count {
                let (sin, cos) = ((f64::from(spark) + turned) * TAU / f64::from(count)).sin_cos();
                let [x, y] = [across + reach * sin, down + reach * cos];
                self.pen.move_to(x + radius, y);
                self.pen.arc(x, y, radius, 0.0, TAU)?;
            }
            self.pen.set_fill_style_str(colour);
            self.pen.fill();
        }
        Ok(())
    }

    fn points(&self, points: u32, [across, down]: [f64; 2], size: f64) -> Result<(), JsValue> {
        let pen = &self.pen;
        let palette = &self.atlas.palette;
        let text = format!("+{points}");
        pen.set_font(&format!("800 {size}px {}", palette.font));
        pen.set_text_align("center");
        pen.set_text_baseline("middle");
        pen.set_line_join("round");
        pen.set_line_dash(&Array::new())?;
        pen.set_line_width(size * 0.22);
        pen.set_stroke_style_str(&palette.ink);
        pen.stroke_text_with_max_width(&text, across, down, size * 2.4)?;
        pen.set_fill_style_str(&palette.line);
        pen.fill_text_with_max_width(&text, across, down, size * 2.4)
    }

    /// Held and hinted differ in their dashes, not in colour alone.
    fn ring(&self, ring: Ring, at: [f64; 2], size: [f64; 2]) -> Result<(), JsValue> {
        if ring == Ring::Right {
            return self.right_ring(at, size);
        }
        let dashes = [0.16, 0.1].map(|share| share * size[0].min(size[1]));
        self.stroke_body(
            at,
            size,
            &self.atlas.palette.mark,
            0.06,
            if ring == Ring::Pointed { &dashes } else { &[] },
        )
    }

    /// With a tick in its corner, so that it differs from a refusal in more than colour.
    #[inline(never)]
    fn right_ring(&self, at: [f64; 2], size: [f64; 2]) -> Result<(), JsValue> {
        let palette = &self.atlas.palette;
        self.stroke_body(at, size, &palette.right, 0.07, &[])?;
        let [left, top, ..] = self.atlas.body(size);
        let radius = 11.0 * self.window.ratio;
        let [across, down] = [at[0] + left + radius / 2.0, at[1] + top + radius / 2.0];
        self.pen.begin_path();
        self.pen.arc(across, down, radius, 0.0, TAU)?;
        self.pen.set_fill_style_str(&palette.ivory);
        self.pen.fill();
        self.stroke(&palette.right, radius * 0.3, &[])?;
        self.pen.begin_path();
        for [x, y] in [[-0.45, 0.0], [-0.1, 0.35], [0.45, -0.35]] {
            self.pen.line_to(across + x * radius, down + y * radius);
        }
        self.stroke(&palette.ink, radius * 0.25, &[])
    }

    fn stroke_body(
        &self,
        at: [f64; 2],
        size: [f64; 2],
        colour: &str,
        share: f64,
        dashes: &[f64],
    ) -> Result<(), JsValue> {
        let [left, top, width, height] = self.atlas.body(size);
        let unit = size[0].min(size[1]);
        shapes::rounded(&self.pen, [at[0] + left, at[1] + top, width, height], unit * 0.15);
        self.pen.set_line_cap("butt");
        self.stroke(colour, share * unit.max(48.0 * self.window.ratio), dashes)
    }

    fn line(&self, points: &[[f64; 2]], drawn: f64, refused: bool) -> Result<(), JsValue> {
        let points: Vec<[f64; 2]> = points.iter().map(|&point| self.point(point)).collect();
        let (Some(first), Some(last)) = (points.first(), points.last()) else { return Ok(()) };
        let distance = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
        self.pen.begin_path();
        self.pen.move_to(first[0], first[1]);
        for &[before, corner, after] in points.array_windows() {
            let radius =
                (self.atlas.unit() / 2.0).min(distance(before, corner)).min(distance(corner, after)) / 2.0;
            self.pen.arc_to(corner[0], corner[1], after[0], after[1], radius)?;
        }
        self.pen.line_to(last[0], last[1]);
        self.pen.set_line_cap("round");
        let unit = self.atlas.unit().max(38.0 * self.window.ratio);
        let palette = &self.atlas.palette;
        if refused {
            self.stroke("#0008", unit * 0.17, &[])?;
            return self.stroke(&palette.refused, unit * 0.11, &[unit * 0.06, unit * 0.2]);
        }
        let length: f64 = points.windows(2).map(|ends| distance(ends[0], ends[1])).sum();
        let dashes = [length * drawn, length];
        let opacity = self.pen.global_alpha();
        self.pen.set_global_alpha(opacity / 3.0);
        self.stroke(&palette.line, unit * 0.26, &dashes)?;
        self.pen.set_global_alpha(opacity);
        self.stroke(&palette.line, unit * 0.11, &dashes)
    }

    fn stroke(&self, colour: &str, width: f64, dashes: &[f64]) -> Result<(), JsValue> {
        self.pen.set_line_dash(&dashes.iter().copied().map(JsValue::from).collect::<Array>())?;
        self.pen.set_stroke_style_str(colour);
        self.pen.set_line_width(width);
        self.pen.stroke();
        Ok(())
    }
}
