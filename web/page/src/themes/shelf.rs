//! Choosing among themes, and managing one's own.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::art::{Art, Picture};
use super::{NUMBERS, choose, editor, fault, refresh_list};
use crate::app::App;
use crate::browser;
use crate::runtime::after;
use crate::text::{t, tf};
use crate::ui::{Icon, Node, button, card, el, icon, page, paragraph, primary};

#[wasm_bindgen(raw_module = "../js/themes.js")]
extern "C" {
    #[wasm_bindgen(js_name = exportTheme)]
    fn export_theme(id: &str) -> Promise;
    #[wasm_bindgen(js_name = deleteTheme)]
    fn delete_theme(id: &str) -> Promise;
}

/// Chips that change the theme in one tap. In brief: Numbers, Stickers and the one in use.
pub fn chooser(app: &App, in_full: bool) -> Option<Node> {
    let session = app.session.as_ref().filter(|session| Art::fixed_theme(session).is_none())?;
    let current = Art::of(app, session).theme;
    let mut themes = app.themes.all();
    themes.retain(|(id, _)| in_full || [NUMBERS, "stickers", super::EDITION, current].contains(&&**id));
    let chip = |(id, name): (String, String)| {
        el("button.chip")
            .state("aria-pressed", id == current)
            .text(&name)
            .click(move |app: &mut App| choose(app, &id))
    };
    let more =
        el("a.chip").attr("href", "#/themes").label(t("More themes", "更多主题")).child(icon(Icon::PICTURE));
    Some(
        el("div.chips")
            .attr("role", "group")
            .label(t("Theme", "主题"))
            .children(themes.into_iter().map(chip))
            .child(more),
    )
}

pub fn view(app: &App) -> Node {
    let current = super::chosen(app, 0);
    let entry = |(id, name): (String, String)| {
        let numbers: Vec<Picture> = (1..=6).map(Picture::Number).collect();
        let pictures = if id == NUMBERS { &numbers } else { app.themes.pictures(&id).unwrap_or_default() };
        let sample = pictures
            .iter()
            .step_by((pictures.len() / 6).max(1))
            .take(6)
            .map(|picture| el("span.tile").child(picture.view()));
        let pick = el("button.theme")
            .state("aria-pressed", id == current)
            .child(el("b").text(&name))
            .child(el("span.sample").decorative().children(sample));
        let manage = id.starts_with("own-").then(|| manage(&id, &name));
        el("li.card").child(pick.click(move |app: &mut App| choose(app, &id))).maybe(manage)
    };
    let own = card(t("Play with your own pictures", "用自己的照片玩"))
        .child(editor::drop_zone())
        .child(button(t("Type words or emoji instead", "改用文字或表情符号"), editor::begin));
    page(t("Themes", "主题"))
        .child(own)
        .child(el("ul.themes").children(app.themes.all().into_iter().map(entry)))
}

fn manage(id: &str, name: &str) -> Node {
    let with = |label: &str, act: fn(&mut App, &str, &str)| {
        let (id, name) = (id.to_owned(), name.to_owned());
        button(label, move |app: &mut App| act(app, &id, &name))
    };
    el("div.actions").children([
        with(t("Edit", "编辑"), editor::edit),
        with(t("Export", "导出"), export),
        with(t("Delete", "删除"), ask_to_delete),
    ])
}

fn export(_: &mut App, id: &str, name: &str) {
    let file = format!("{name}.zip");
    after(export_theme(id), move |app, zip| match zip {
        Ok(zip) => browser::download(&file, &zip),
        Err(why) => app.tell(&tf("Not exported: {}.", "导出失败：{}。", &[&fault(&why)])),
    });
}

fn ask_to_delete(app: &mut App, id: &str, name: &str) {
    app.editor.doomed = (id.into(), name.into());
    app.dialog = Some(|app| {
        let delete = |app: &mut App| {
            app.dialog = None;
            app.themes.forget(&app.editor.doomed.0);
            after(delete_theme(&app.editor.doomed.0), |_, _| refresh_list());
        };
        let actions = [
            primary(t("Keep it", "保留"), |app: &mut App| app.dialog = None),
            button(t("Delete for good", "永久删除"), delete),
        ];
        card(t("Delete this theme?", "删除这个主题？"))
            .child(paragraph(&app.editor.doomed.1))
            .child(el("div.actions").children(actions))
    });
}
