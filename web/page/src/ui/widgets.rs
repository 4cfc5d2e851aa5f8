//! Buttons, fields and frames.

use super::{Action, Icon, Node, el, icon};
use crate::app::App;
use crate::store::Setting;
use crate::text::t;

/// Values and their labels.
pub type Choices = Vec<(String, String)>;

#[inline(never)]
fn pressable(selector: &'static str, label: &str, action: Action) -> Node {
    el(selector).text(label).handle("click", action.0)
}

pub fn button(label: &str, action: impl Into<Action>) -> Node {
    pressable("button.button", label, action.into())
}

pub fn primary(label: &str, action: impl Into<Action>) -> Node {
    pressable("button.button.primary", label, action.into())
}

pub fn icon_button(picture: Icon, label: &str, action: impl Into<Action>) -> Node {
    icon_only("button.round", picture, label).click(action)
}

fn icon_only(selector: &'static str, picture: Icon, label: &str) -> Node {
    el(selector).label(label).attr("title", label).child(icon(picture))
}

pub fn tool(picture: Icon, label: &str, action: impl Into<Action>) -> Node {
    captioned("button.tool", picture, label).click(action)
}

pub fn captioned(selector: &'static str, picture: Icon, label: &str) -> Node {
    el(selector).child(icon(picture)).child(el("span").text(label))
}

pub fn back_link(target: &str) -> Node {
    icon_only("a.round", Icon::BACK, t("Back", "返回")).attr("href", target)
}

pub fn paragraph(text: &str) -> Node {
    el("p").text(text)
}

pub fn note(text: &str) -> Node {
    el("p.note").text(text)
}

pub fn alert(text: &str) -> Node {
    el("p.alert").attr("role", "alert").text(text)
}

pub fn heading(text: &str) -> Node {
    el("h1").attr("tabindex", "-1").text(text)
}

/// A screen that scrolls, with a title and a way back.
pub fn page(title: &str) -> Node {
    el("main.page").child(el("header.page-head").child(back_link("#/")).child(heading(title)))
}

pub fn card(title: &str) -> Node {
    el("section.card").child(el("h2").text(title))
}

pub fn field(label: &str, control: Node) -> Node {
    el("label.field").child(el("span").text(label)).child(control)
}

pub fn file_button(
    label: &str,
    accept: &str,
    many: bool,
    chosen: fn(&mut App, Vec<wasm_bindgen::JsValue>),
) -> Node {
    let input = el("input.unseen").attr("type", "file").attr("accept", accept).flag("multiple", many);
    el("label.button")
        .text(label)
        .child(input.on("change", move |app, event| chosen(app, crate::browser::files_of(event))))
}

pub fn stars(earned: u64) -> Node {
    let star = |number| icon(Icon::STAR).flag("data-earned", number < earned);
    let label = crate::text::tf("{} of 3 stars", "{} 星（共 3 星）", &[&earned]);
    el("span.stars").attr("role", "img").label(&label).children((0..3).map(star))
}

#[inline(never)]
pub fn choices(pairs: &[(&str, &str)]) -> Choices {
    pairs.iter().map(|&(value, label)| (value.into(), label.into())).collect()
}

pub fn select(app: &App, label: &str, setting: Setting, options: Choices) -> Node {
    let options = options.iter().map(|(value, label)| el("option").attr("value", value).text(label));
    field(label, bound(app, el("select").children(options), setting))
}

pub fn number(app: &App, label: &str, setting: Setting, least: &str, most: &str) -> Node {
    let input =
        el("input").attr("type", "number").attr("inputmode", "numeric").attr("min", least).attr("max", most);
    field(label, bound(app, input, setting))
}

pub fn bound(app: &App, control: Node, setting: Setting) -> Node {
    control.attr(".value", app.store.get(setting)).on_value(move |app, value| app.store.set(setting, &value))
}

pub fn switch(app: &App, label: &str, setting: Setting) -> Node {
    let input = el("input").attr("type", "checkbox").flag("checked", app.store.is_on(setting));
    field(label, input.on("change", move |app, _| app.store.toggle(setting)))
}
