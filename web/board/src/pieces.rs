//! Faces and tokens as elements: for cards, and for wherever else a page shows them.

use gloo::utils::document;
use lianlian_scene::typeset::{Measured, NoteSetting, Setting};
use lianlian_scene::{Picture, Token};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Element, HtmlElement};

use crate::{dom, palette, ruler};

/// On a 24 × 24 grid: a star, a heart, a moon and a tree, so that nobody needs to read or to tell colours apart.
pub const TOKEN_SHAPES: [&str; 4] = [
    "M12 3l2.8 5.8 6.2.9-4.5 4.4 1 6.4-5.5-3-5.5 3 1-6.4L3 9.7l6.2-.9z",
    "M12 20C-3 10 7 0 12 8c5-8 15 2 0 12z",
    "M11 3.5A8.5 8.5 0 1 0 20.5 14 7 7 0 0 1 11 3.5z",
    "M12 3l6 8h-2.5l4.5 7h-6.5v3h-3v-3H4l4.5-7H6z",
];
pub const COMPUTER_SHAPE: &str = "M5 8h14v11H5zM12 4v4M9 12v2M15 12v2M2 12v3M22 12v3";
pub const SPEAKER_SHAPE: &str = "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12";

/// Words are set for a cell of this size, and scale with `--w`, its shorter side.
pub fn face(picture: &Picture, cell: [f64; 2]) -> HtmlElement {
    let with_text = |class: &str, text: &str| {
        let element: HtmlElement = dom::create("span", class);
        element.set_text_content(Some(text));
        element
    };
    let set = |class: &str, setting: &Setting| {
        let element = with_text(class, &setting.lines.join("\n"));
        dom::style(&element, "--fit", &(setting.size / cell[0].min(cell[1])).to_string());
        dom::style(&element, "line-height", &setting.line_height.to_string());
        dom::set(&element, "dir", "auto");
        element
    };
    match picture {
        Picture::Number { value: number, tint } => {
            let element = with_text("number", &number.to_string());
            let [ground, ink] = palette::number_colours(*tint).map(|name| format!("var(--{name})"));
            dom::style(&element, "background-color", &ground);
            dom::style(&element, "color", &ink);
            dom::flag(&element, "data-long", *number > 99);
            element
        }
        Picture::Words(words) => set("words", &Measured::new(words, ruler::RULER).set(cell)),
        Picture::Noted(front, note) => {
            let Some(note) = NoteSetting::new(note, cell, ruler::RULER) else { return face(front, cell) };
            let element: HtmlElement = dom::create("span", "noted");
            let above =
                |words| set("words", &Measured::new(words, ruler::RULER).above(Some(&note)).set(cell));
            dom::append(&element, &front.words().map_or_else(|| face(front, cell), above));
            dom::append(&element, &set("words reading", &note.setting));
            element
        }
        Picture::Heard(_) => {
            let element: HtmlElement = dom::create("span", "heard");
            dom::append(&element, &icon(SPEAKER_SHAPE));
            element
        }
        Picture::Back(picture) => {
            let element: HtmlElement = dom::create("span", "answer");
            dom::append(&element, &face(picture, cell));
            element
        }
        Picture::Image(image) => {
            let element: HtmlElement = dom::create("img", "");
            for (name, value) in [("src", &*image.url), ("alt", ""), ("draggable", "false")] {
                dom::set(&element, name, value);
            }
            dom::flag(&element, "data-photo", image.is_photo);
            element
        }
    }
}

pub fn token(token: Token) -> HtmlElement {
    let icon =
        icon(if token.is_computer { COMPUTER_SHAPE } else { TOKEN_SHAPES[usize::from(token.seat) % 4] });
    dom::flag(&icon, "data-solid", !token.is_computer);
    let element: HtmlElement = dom::create("span", "token");
    dom::set(&element, "data-seat", &*token.seat.to_string());
    dom::append(&element, &icon);
    element
}

fn icon(shape: &str) -> Element {
    let [icon, path]: [Element; 2] = ["svg", "path"]
        .map(|tag| document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).unwrap_throw());
    dom::set(&path, "d", shape);
    for (name, value) in [("class", "icon"), ("viewBox", "0 0 24 24"), ("aria-hidden", "true")] {
        dom::set(&icon, name, value);
    }
    dom::append(&icon, &path);
    icon
}
