//! Cropping, naming and removing one face of a draft.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Event, PointerEvent};

use super::Face;
use crate::app::App;
use crate::runtime::after;
use crate::text::t;
use crate::ui::{Node, button, card, el, field, primary};

#[wasm_bindgen(raw_module = "../js/pictures.js")]
extern "C" {
    #[wasm_bindgen(js_name = cropOf)]
    fn crop_of(face: &Face) -> Vec<i32>;
    #[wasm_bindgen(js_name = sourceOf)]
    fn source_of(face: &Face) -> Option<String>;
    /// Resolves to a changed copy.
    fn recrop(face: &Face, name: &str, across: i32, down: i32, zoom: i32) -> Promise;
}

#[derive(Default)]
pub(super) struct Crop {
    index: usize,
    name: String,
    source: Option<String>,
    /// Across, down and zoom, in percent.
    values: [i32; 3],
    pointer: [i32; 2],
}

pub(super) fn open(app: &mut App, index: usize) {
    let face = &app.editor.faces[index];
    let values = crop_of(face).try_into().unwrap_or_default();
    app.editor.crop = Crop { index, name: face.name(), source: source_of(face), values, pointer: [0; 2] };
    app.dialog = Some(view);
}

fn view(app: &App) -> Node {
    let crop = &app.editor.crop;
    let slider = |which: usize, label: &str, least: &str, most: &str| {
        let input = el("input")
            .attr("type", "range")
            .attr("min", least)
            .attr("max", most)
            .attr(".value", &crop.values[which].to_string());
        field(
            label,
            input.on_value(move |app, value| app.editor.crop.values[which] = value.parse().unwrap_or(100)),
        )
    };
    let framing = |source: &String| {
        let [across, down, zoom] = crop.values;
        let picture = el("img")
            .attr("src", source)
            .attr("alt", "")
            .attr("draggable", "false")
            .attr("style", &format!("--at:{across}% {down}%;scale:{zoom}%"));
        el("div.stack")
            .child(el("div.crop").child(picture).on("pointerdown", drag).on("pointermove", drag))
            .children([
                slider(2, t("Zoom", "缩放"), "100", "400"),
                slider(0, t("Left and right", "左右"), "0", "100"),
                slider(1, t("Up and down", "上下"), "0", "100"),
            ])
    };
    let name = el("input")
        .attr("maxlength", "40")
        .attr(".value", &crop.name)
        .on_value(|app, name| app.editor.crop.name = name);
    let remove = |app: &mut App| {
        app.editor.faces.remove(app.editor.crop.index);
        app.dialog = None;
    };
    card(t("Adjust", "调整"))
        .maybe(crop.source.as_ref().map(framing))
        .child(field(t("Called", "叫做"), name))
        .child(
            el("div.actions")
                .children([primary(t("Done", "完成"), finish), button(t("Remove", "移除"), remove)]),
        )
}

fn drag(app: &mut App, event: &Event) {
    let (pointer, crop): (&PointerEvent, _) = (event.unchecked_ref(), &mut app.editor.crop);
    let at = [pointer.client_x(), pointer.client_y()].map(|pixels| pixels / 2);
    let before = std::mem::replace(&mut crop.pointer, at);
    if pointer.buttons() == 1 && event.type_() == "pointermove" {
        (0..2)
            .for_each(|axis| crop.values[axis] = (crop.values[axis] + before[axis] - at[axis]).clamp(0, 100));
    }
}

fn finish(app: &mut App) {
    let Crop { index, ref name, values: [across, down, zoom], .. } = app.editor.crop;
    let old = app.editor.faces[index].clone();
    // Two words that look alike must match, and these would not.
    let taken = old.url().is_none()
        && app.editor.faces.iter().any(|face| face.url().is_none() && face.name() == name.trim());
    after(recrop(&old, if taken { "" } else { name }, across, down, zoom), move |app, new| {
        if let Some((face, new)) = app.editor.faces.iter_mut().find(|face| **face == old).zip(new.ok()) {
            *face = new.unchecked_into();
        }
        app.dialog = None;
    });
}
