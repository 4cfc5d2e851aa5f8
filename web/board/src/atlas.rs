//! Each kind of tile, drawn once at the size in device pixels at which it is shown.

use std::collections::HashMap;
use std::f64::consts::TAU;

use lianlian::deck::script::Script;
use lianlian_scene::typeset::{Measured, NoteSetting, Setting};
use lianlian_scene::{Contents, Image, Look, Mark, Picture};
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use crate::images::Images;
use crate::palette::Palette;
use crate::pieces::SPEAKER_SHAPE;
use crate::shapes::{Bounds, inset, polygon, rounded};
use crate::{dom, frost, ruler};

pub const HELD_SCALE: f64 = 1.07;
/// Cells narrower than this, in CSS pixels, give their tiles all the room that they can.
const SMALL: f64 = 40.0;
/// The style sheet gives `.reading` the same.
const NOTE_OPACITY: f64 = 0.8;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Sprite {
    Wall,
    Back,
    Face(Picture),
    /// A face, a little larger.
    Held(Picture),
    Frozen(Box<Sprite>),
    /// The ice alone.
    Frost,
}

impl Sprite {
    pub fn of(look: &Look) -> Option<Self> {
        let bare = match (&look.contents, look.mark) {
            (Contents::Empty, _) => return None,
            (Contents::Wall, _) => Self::Wall,
            (Contents::FaceDown | Contents::Veiled(_), _) => Self::Back,
            (Contents::FaceUp(piece), Mark::Held) => Self::Held(piece.picture.clone()),
            (Contents::FaceUp(piece), _) => Self::Face(piece.picture.clone()),
        };
        Some(if look.is_frozen { Self::Frozen(Box::new(bare)) } else { bare })
    }
}

pub struct Atlas {
    /// A cell's size, in whole device pixels.
    pub cell: [f64; 2],
    pub ratio: f64,
    pub palette: Palette,
    pub shows_corners: bool,
    images: Images,
    sprites: HashMap<Sprite, HtmlCanvasElement>,
}

impl Atlas {
    pub fn new(images: Images) -> Self {
        Self {
            cell: [0.0; 2],
            ratio: 1.0,
            palette: Palette::default(),
            shows_corners: false,
            images,
            sprites: HashMap::new(),
        }
    }

    pub fn clear(&mut self) {
        self.sprites.clear();
    }

    /// `cell` is in CSS pixels.
    pub fn resize(&mut self, cell: [f64; 2], ratio: f64) {
        let cell = cell.map(|side| (side * ratio).floor().max(1.0));
        if (cell, ratio) != (self.cell, self.ratio) {
            self.cell = cell;
            self.ratio = ratio;
            self.clear();
        }
    }

    /// What gaps, corners and marks are in proportion to.
    pub fn unit(&self) -> f64 {
        self.cell[0].min(self.cell[1])
    }

    pub fn size(&self, sprite: &Sprite) -> [f64; 2] {
        self.cell
            .map(|side| if matches!(sprite, Sprite::Held(_)) { (side * HELD_SCALE).round() } else { side })
    }

    /// The face of a tile in a sprite of this size: less the gap around it and its edge below.
    pub fn body(&self, [width, height]: [f64; 2]) -> Bounds {
        let unit = width.min(height);
        let [side, top, bottom] = if unit < SMALL * self.ratio {
            [self.ratio, 0.0, 3.0 * self.ratio].map(|pixels| pixels.min(unit / 10.0))
        } else {
            [0.04, 0.025, 0.09].map(|share| share * unit)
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
            let _ = self.draw(&dom::context_of(&canvas), sprite, size);
            self.sprites.insert(sprite.clone(), canvas);
        }
        &self.sprites[sprite]
    }

    fn draw(&self, pen: &CanvasRenderingContext2d, sprite: &Sprite, size: [f64; 2]) -> Result<(), JsValue> {
        let body @ [left, top, width, height] = self.body(size);
        let unit = size[0].min(size[1]);
        let radius = unit * 0.15;
        let below = size[1] - top - height;
        let colours = match sprite {
            Sprite::Frozen(bare) => {
                // Whether or not its picture draws.
                return self.draw(pen, bare, size).and(self.draw(pen, &Sprite::Frost, size));
            }
            Sprite::Frost => {
                frost::coat(pen, [0.0, 0.0, size[0], size[1] - below * 0.2], &self.palette.ice);
                return Ok(());
            }
            Sprite::Wall => ["#0003", "#1a1f1c", "#2c332f"],
            Sprite::Face(Picture::Back(_)) | Sprite::Held(Picture::Back(_)) => {
                ["#0003", &self.palette.answer[1], &self.palette.answer[0]]
            }
            _ => ["#0003", &self.palette.edge, &self.palette.ivory],
        };
        for (colour, lowered) in colours.into_iter().zip([below * 0.9, below * 0.6, 0.0]) {
            pen.set_fill_style_str(colour);
            rounded(pen, [left, top + lowered.round(), width, height], radius);
            pen.fill();
        }
        pen.save();
        match sprite {
            Sprite::Wall => self.wall(pen, body),
            Sprite::Frozen(_) | Sprite::Frost => {}
            Sprite::Back => self.back(pen, body)?,
            Sprite::Face(picture) | Sprite::Held(picture) => {
                self.face(pen, picture, body, unit, &self.palette.ink)?
            }
        }
        pen.restore();
        pen.set_stroke_style_str(&self.palette.border);
        pen.set_line_width(self.ratio);
        rounded(pen, inset(body, self.ratio / 2.0, self.ratio / 2.0), radius);
        pen.stroke();
        Ok(())
    }

    fn face(
        &self,
        pen: &CanvasRenderingContext2d,
        picture: &Picture,
        body: Bounds,
        unit: f64,
        ink: &str,
    ) -> Result<(), JsValue> {
        match picture {
            Picture::Number { value, tint } => self.number(pen, *value, *tint, body, unit),
            Picture::Words(words) => {
                self.words(pen, &Measured::new(words, ruler::RULER).set(self.css_cell()), body, unit, ink)
            }
            Picture::Noted(front, note) => self.noted(pen, front, note, body, unit),
            Picture::Heard(_) => speaker(pen, body, ink),
            Picture::Image(image) if self.shows_corners && !image.corner.is_empty() => {
                let [left, top, width, height] = body;
                self.image(
                    pen,
                    image,
                    [left + width * 0.14, top + height * 0.17, width * 0.86, height * 0.83],
                    unit,
                )?;
                self.corner(pen, &image.corner, body, unit)
            }
            Picture::Image(image) => self.image(pen, image, body, unit),
            Picture::Back(picture) => {
                pen.clip();
                self.face(pen, picture, body, unit, &self.palette.ivory)?;
                // On a large tile it would reach into a long text.
                self.folded_corner(pen, body, (16.0 * self.ratio).clamp(unit * 0.15, unit * 0.22));
                Ok(())
            }
        }
    }

    fn css_cell(&self) -> [f64; 2] {
        self.cell.map(|side| (side / self.ratio).round())
    }

    fn noted(
        &self,
        pen: &CanvasRenderingContext2d,
        front: &Picture,
        note: &str,
        body: Bounds,
        unit: f64,
    ) -> Result<(), JsValue> {
        let (ink, [left, top, width, height]) = (&self.palette.ink, body);
        let Some(note) = NoteSetting::new(note, self.css_cell(), ruler::RULER) else {
            return self.face(pen, front, body, unit, ink);
        };
        let (strip, margin) = (note.height * self.ratio, unit * 0.04);
        let above = [left, top + margin / 2.0, width, height - strip - margin];
        match front.words() {
            Some(words) => {
                let setting = Measured::new(words, ruler::RULER).above(Some(&note)).set(self.css_cell());
                self.words(pen, &setting, above, unit, ink)?
            }
            None => self.face(pen, front, above, unit, ink)?,
        }
        pen.set_global_alpha(NOTE_OPACITY);
        self.words(pen, &note.setting, [left, top + height - strip - margin, width, strip], unit, ink)
    }

    fn corner(
        &self,
        pen: &CanvasRenderingContext2d,
        text: &str,
        [left, top, ..]: Bounds,
        unit: f64,
    ) -> Result<(), JsValue> {
        let size = (unit * 0.27).max(10.0 * self.ratio);
        pen.set_font(&format!("800 {size}px {}", self.palette.font));
        pen.set_fill_style_str(&self.palette.ink);
        pen.fill_text(text, left + unit * 0.05, top + size * 0.92)
    }

    fn folded_corner(&self, pen: &CanvasRenderingContext2d, [left, top, width, _]: Bounds, side: f64) {
        pen.set_fill_style_str(&self.palette.halo);
        pen.begin_path();
        pen.move_to(left + width - side, top);
        pen.line_to(left + width, top);
        pen.line_to(left + width, top + side);
        pen.fill();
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
            pen.arc(left + width / 2.0, top + height / 2.0, width.min(height) * radius, 0.0, TAU)
        };
        pen.set_fill_style_str(&self.palette.ivory);
        if !self.palette.emblem.is_empty() {
            let side = width.min(height) * 0.62;
            let field = inset([left, top, width, height], (width - side) / 2.0, (height - side) / 2.0);
            polygon(pen, field, self.palette.emblem.iter().copied());
            pen.fill();
            return Ok(());
        }
        circle(0.09, 0.8)?;
        pen.fill();
        pen.set_stroke_style_str(&self.palette.ivory);
        pen.set_line_width(width.min(height) * 0.04);
        circle(0.245, 0.45)?;
        pen.stroke();
        Ok(())
    }

    fn number(
        &self,
        pen: &CanvasRenderingContext2d,
        number: u8,
        tint: usize,
        body: Bounds,
        unit: f64,
    ) -> Result<(), JsValue> {
        let [ground, ink] = self.palette.number(tint);
        let field = inset(body, body[2] * 0.08, body[3] * 0.08);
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

    fn words(
        &self,
        pen: &CanvasRenderingContext2d,
        setting: &Setting,
        [left, top, width, height]: Bounds,
        unit: f64,
        ink: &str,
    ) -> Result<(), JsValue> {
        // Set at its CSS size and then scaled, so that it is spaced as it was measured.
        let scale = self.ratio * unit / self.unit();
        let is_right_to_left = setting
            .lines
            .iter()
            .find_map(|line| Script::of_text(line))
            .is_some_and(Script::runs_right_to_left);
        js_sys::Reflect::set(pen, &"direction".into(), &if is_right_to_left { "rtl" } else { "ltr" }.into())?;
        pen.set_font(&format!("{} {}px {}", ruler::WEIGHT, setting.size, self.palette.font));
        pen.set_fill_style_str(ink);
        pen.set_text_align("center");
        pen.set_text_baseline("middle");
        pen.set_transform(scale, 0.0, 0.0, scale, left + width / 2.0, top + height / 2.0)?;
        let first = -(setting.lines.len() as f64 - 1.0) / 2.0;
        for (number, line) in setting.lines.iter().enumerate() {
            pen.fill_text(line, 0.0, (first + number as f64 + 0.05) * setting.size * setting.line_height)?;
        }
        pen.reset_transform()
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
        // On a wide tile it keeps its own shape.
        let body = inset(body, (body[2] - body[3] * 1.15).max(0.0) / 2.0, 0.0);
        let field @ [left, top, width, height] = inset(body, body[2] * margin, body[3] * margin);
        let natural = [element.natural_width(), element.natural_height()].map(f64::from);
        let scales = (width / natural[0], height / natural[1]);
        let [across, down] = natural
            .map(|side| side * if image.is_photo { scales.0.max(scales.1) } else { scales.0.min(scales.1) });
        pen.save();
        if image.is_photo {
            rounded(pen, field, unit * 0.12);
            pen.clip();
        }
        js_sys::Reflect::set(pen, &"imageSmoothingQuality".into(), &"high".into())?;
        let [x, y] = [left + (width - across) / 2.0, top + (height - down) / 2.0];
        let drawn = pen.draw_image_with_html_image_element_and_dw_and_dh(&element, x, y, across, down);
        pen.restore();
        drawn
    }
}

fn speaker(
    pen: &CanvasRenderingContext2d,
    [left, top, width, height]: Bounds,
    ink: &str,
) -> Result<(), JsValue> {
    let side = 0.6 * width.min(height);
    let scale = side / 24.0;
    pen.set_transform(scale, 0.0, 0.0, scale, left + (width - side) / 2.0, top + (height - side) / 2.0)?;
    pen.set_stroke_style_str(ink);
    pen.set_line_width(2.0);
    pen.set_line_cap("round");
    pen.set_line_join("round");
    pen.stroke_with_path(&Path2d::new_with_path_string(SPEAKER_SHAPE)?);
    pen.reset_transform()
}
