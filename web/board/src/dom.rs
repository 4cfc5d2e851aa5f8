//! Calls on elements that fail only for names that are not valid, which ours are.

use gloo::utils::{document, window};
use lianlian_scene::layout::Rect;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlElement, MediaQueryList, Performance};

pub fn create<T: JsCast>(tag: &str, class: &str) -> T {
    let element = document().create_element(tag).unwrap_throw();
    if !class.is_empty() {
        element.set_class_name(class);
    }
    element.unchecked_into()
}

pub fn append(parent: &Element, child: &Element) {
    parent.append_child(child).unwrap_throw();
}

/// Sets an attribute, or removes it.
pub fn set<'a>(element: &Element, name: &str, value: impl Into<Option<&'a str>>) {
    match value.into() {
        Some(value) => element.set_attribute(name, value).unwrap_throw(),
        None => element.remove_attribute(name).unwrap_throw(),
    }
}

pub fn flag(element: &Element, name: &str, on: bool) {
    set(element, name, on.then_some(""));
}

pub fn style(element: &HtmlElement, name: &str, value: &str) {
    element.style().set_property(name, value).unwrap_throw();
}

pub fn place(element: &HtmlElement, Rect { at: [left, top], size: [width, height] }: Rect) {
    for (name, pixels) in [("left", left), ("top", top), ("width", width), ("height", height)] {
        style(element, name, &format!("{pixels}px"));
    }
}

pub fn bounds(element: &Element) -> Rect {
    let rect = element.get_bounding_client_rect();
    Rect { at: [rect.left(), rect.top()], size: [rect.width(), rect.height()] }
}

pub fn media(query: &str) -> MediaQueryList {
    window().match_media(query).ok().flatten().unwrap_throw()
}

pub fn now() -> f64 {
    thread_local!(static CLOCK: Performance = window().performance().unwrap_throw());
    CLOCK.with(Performance::now)
}

pub fn context_of(canvas: &web_sys::HtmlCanvasElement) -> web_sys::CanvasRenderingContext2d {
    canvas.get_context("2d").ok().flatten().unwrap_throw().unchecked_into()
}
