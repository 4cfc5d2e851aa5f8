//! Each kind of tile, drawn once at the size in device pixels at which it is shown.

use std::collections::HashMap;
use std::f64::consts::TAU;

use lianlian_model::picture::{Image, Picture};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::images::Images;
use crate::palette::{Palette, number_colours};
use crate::{dom, typeset};

pub const HELD_SCALE: f64 = 1.07;
/// Cells narrower than this, in CSS pixels, give their tiles all the room that they can.
const SMALL: f64 = 40.0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Sprite {
    Wall,
    Back,
    Face(Picture),
    /// A face, a little larger.
    Held(Picture),
}

/// Left, top, width and height.
pub type Bounds = [f64; 4];

pub struct Atlas {
    /// A cell's size, in whole device pixels.
    pub cell: [f64; 2],
    pub ratio: f64,
    pub palette: Palette,
    images: Images,
    sprites: HashMap<Sprite, HtmlCanvasElement>,
}

impl Atlas {
    pub fn new(images: Images) -> Self {
        Self { cell: [0.0; 2], ratio: 1.0, palette: Palette::default(), images, sprites: HashMap::new() }
    }

    pub fn clear(&mut self) {
        self.sprites.clear();
    }

    /// `cell` is in CSS pixels.
    pub fn resize(&mut self, cell: [f64; 2], ratio: f64) {
        let cell = cell.map(|side| (side * ratio).floor().max(1.0));
        if (cell, ratio) != (self.cell, self.ratio) {
            (self.cell, self.ratio) = (cell, ratio);
            self.clear();
        }
    }

    pub fn size(&self, sprite: &Sprite) -> [f64; 2] {
        self.cell
            .map(|side| if matches!(sprite, Sprite::Held(_)) { (side * HELD_SCALE).round() } else { side })
    }

    /// The face of a tile in a sprite of this size: less the gap around it and its edge below.
    pub fn body(&self, [width, height]: [f64; 2]) -> Bounds {
        let [side, top, bottom] = if width < SMALL * self.ratio {
            [self.ratio, 0.0, 3.0 * self.ratio].map(|pixels| pixels.min(width / 10.0))
        } else {
            [0.04, 0.025, 0.09].map(|share| share * width)
        }
        .map(f64::round);
        [side, top, width - 2.0 * side, height - top - bottom]
    }

    pub fn get(&mut self, sprite: &Sprite) -> &HtmlCanvasElement {
        if !self.sprites.contains_key(sprite) {
            let (canvas, size): (HtmlCanvasElement, _) = (dom::create("canvas", ""), self.size(sprite));
            canvas.set_width(size[0] as u32);
            canvas.set_height(size[1] as u32);
            // A picture that will not draw leaves its tile bare; the label still names it.
            let _ = self.draw(&context_of(&canvas), sprite, size);
            self.sprites.insert(sprite.clone(), canvas);
        }
        &self.sprites[sprite]
    }

    fn draw(&self, pen: &CanvasRenderingContext2d, sprite: &Sprite, size: [f64; 2]) -> Result<(), JsValue> {
        let (body @ [left, top, width, height], unit) = (self.body(size), size[0]);
        let (radius, below) = (unit * 0.15, size[1] - top - height);
        let colours = if *sprite == Sprite::Wall {
            ["#0003", "#1a1f1c", "#2c332f"]
        } else {
            ["#0003", &self.palette.edge, &self.palette.ivory]
        };
        for (colour, lowered) in colours.into_iter().zip([below * 0.9, below * 0.6, 0.0]) {
            pen.set_fill_style_str(colour);
            rounded(pen, [left, top + lowered.round(), width, height], radius);
            pen.fill();
        }
        pen.save();
        match sprite {
            Sprite::Wall => self.wall(pen, body),
            Sprite::Back => self.back(pen, body)?,
            Sprite::Face(picture) | Sprite::Held(picture) => match picture {
                Picture::Number(number) => self.number(pen, *number, body, unit)?,
                Picture::Words(words) => self.words(pen, words, body)?,
                Picture::Image(image) => self.image(pen, image, body, unit)?,
            },
        }
        pen.restore();
        pen.set_stroke_style_str(&self.palette.border);
        pen.set_line_width(self.ratio);
        rounded(pen, inset(body, self.ratio / 2.0, self.ratio / 2.0), radius);
        pen.stroke();
        Ok(())
    }

    fn wall(&self, pen: &CanvasRenderingContext2d, [left, top, width, height]: Bounds) {
        pen.clip();
        pen.set_stroke_style_str("#3b443f");
        pen.set_line_width(width * 0.16);
        pen.begin_path();
        for stripe in 0..7 {
            let reach = f64::from(stripe) * width * 0.46;
            pen.move_to(left + reach + width, top - width);
            pen.line_to(left + reach - height - width, top + height + width);
        }
        pen.stroke();
    }

    fn back(
        &self,
        pen: &CanvasRenderingContext2d,
        [left, top, width, height]: Bounds,
    ) -> Result<(), JsValue> {
        let shade = pen.create_linear_gradient(left + width * 0.2, top, left + width * 0.8, top + height);
        shade.add_color_stop(0.0, &self.palette.back[0])?;
        shade.add_color_stop(1.0, &self.palette.back[1])?;
        pen.set_fill_style_canvas_gradient(&shade);
        pen.fill();
        let circle = |radius: f64, opacity: f64| {
            pen.set_global_alpha(opacity);
            pen.begin_path();
            pen.arc(left + width / 2.0, top + height / 2.0, width * radius, 0.0, TAU)
        };
        pen.set_fill_style_str(&self.palette.ivory);
        circle(0.09, 0.8)?;
        pen.fill();
        pen.set_stroke_style_str(&self.palette.ivory);
        pen.set_line_width(width * 0.04);
        circle(0.245, 0.45)?;
        pen.stroke();
        Ok(())
    }

    fn number(
        &self,
        pen: &CanvasRenderingContext2d,
        number: u8,
        body: Bounds,
        unit: f64,
    ) -> Result<(), JsValue> {
        let ([ground, ink], field) = (number_colours(number), inset(body, body[2] * 0.08, body[3] * 0.08));
        pen.set_fill_style_str(&ground);
        rounded(pen, field, unit * 0.1);
        pen.fill();
        pen.set_fill_style_str(&ink);
        pen.set_font(&format!(
            "800 {}px {}",
            unit * if number > 99 { 0.34 } else { 0.47 },
            self.palette.font
        ));
        pen.set_text_align("center");
        let text = number.to_string();
        let baseline = field[1] + (field[3] + pen.measure_text(&text)?.actual_bounding_box_ascent()) / 2.0;
        pen.fill_text_with_max_width(&text, field[0] + field[2] / 2.0, baseline.round(), field[2] * 0.92)
    }

    fn words(&self, pen: &CanvasRenderingContext2d, words: &str, body: Bounds) -> Result<(), JsValue> {
        const MEASURED_AT: f64 = 100.0;
        let [left, top, width, height] = inset(body, body[2] * 0.04, body[3] * 0.04);
        let set_size = |size: f64| pen.set_font(&format!("700 {size}px {}", self.palette.font));
        set_size(MEASURED_AT);
        let measure =
            |text: &str| pen.measure_text(text).map_or(0.0, |metrics| metrics.width() / MEASURED_AT);
        let setting = typeset::fit(words, [width, height], measure);
        set_size(setting.size);
        pen.set_fill_style_str(&self.palette.ink);
        pen.set_text_align("center");
        pen.set_text_baseline("middle");
        let first = -(setting.lines.len() as f64 - 1.0) / 2.0;
        for (number, line) in setting.lines.iter().enumerate() {
            let down = (first + number as f64 + 0.05) * setting.size * typeset::LINE_HEIGHT;
            pen.fill_text_with_max_width(line, left + width / 2.0, top + height / 2.0 + down, width)?;
        }
        Ok(())
    }

    /// A photo fills the tile, and is cut to it; artwork is shown whole.
    fn image(
        &self,
        pen: &CanvasRenderingContext2d,
        image: &Image,
        body: Bounds,
        unit: f64,
    ) -> Result<(), JsValue> {
        let element = self.images.get(&image.url).ok_or(JsValue::NULL)?;
        let margin = if image.is_photo { 0.03 } else { 0.02 };
        let field @ [left, top, width, height] = inset(body, body[2] * margin, body[3] * margin);
        let natural = [element.natural_width(), element.natural_height()].map(f64::from);
        let scales = (width / natural[0], height / natural[1]);
        let [across, down] = natural
            .map(|side| side * if image.is_photo { scales.0.max(scales.1) } else { scales.0.min(scales.1) });
        if image.is_photo {
            rounded(pen, field, unit * 0.12);
            pen.clip();
        }
        js_sys::Reflect::set(pen, &"imageSmoothingQuality".into(), &"high".into())?;
        let [x, y] = [left + (width - across) / 2.0, top + (height - down) / 2.0];
        pen.draw_image_with_html_image_element_and_dw_and_dh(&element, x, y, across, down)
    }
}

pub fn context_of(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas.get_context("2d").ok().flatten().unwrap_throw().unchecked_into()
}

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
