//! Making a theme from pictures or words.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::art::Picture;
use super::crop::{self, Crop};
use super::{Face, choose, fault, load_theme, refresh_list};
use crate::app::App;
use crate::browser::{self, fresh_id};
use crate::memory;
use crate::route::Route;
use crate::runtime::{after, callback};
use crate::text::{t, tf};
use crate::ui::{Node, button, card, el, field, file_button, note, page, primary};

#[wasm_bindgen(raw_module = "../js/pictures.js")]
extern "C" {
    /// New faces, the name of a theme file among them, and the names and faults of what was skipped.
    type Intake;
    #[wasm_bindgen(method, getter)]
    fn faces(this: &Intake) -> Vec<Face>;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Intake) -> String;
    #[wasm_bindgen(method, getter)]
    fn skipped(this: &Intake) -> Vec<String>;

    #[wasm_bindgen(js_name = readFiles)]
    fn read_files(files: Vec<JsValue>, known: Vec<Face>, progress: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = readWords)]
    fn read_words(text: &str, known: Vec<Face>) -> Intake;
}

#[wasm_bindgen(raw_module = "../js/themes.js")]
extern "C" {
    #[wasm_bindgen(js_name = saveTheme)]
    fn save_theme(id: &str, name: &str, faces: Vec<Face>) -> Promise;
}

thread_local!(static PROGRESS: JsValue = callback(|app, percent| app.editor.progress = percent.as_f64().map(|percent| percent as u32)));

/// The draft outlives the screen, so that a stray Back loses nothing.
#[derive(Default)]
pub struct Editor {
    /// Empty for a theme that was never saved.
    id: String,
    name: String,
    pub(super) faces: Vec<Face>,
    words: String,
    skipped: Vec<String>,
    /// In percent, while files are being read.
    progress: Option<u32>,
    /// Files that arrived meanwhile.
    waiting: Vec<JsValue>,
    pub(super) crop: Crop,
    /// The id and name of the theme that is about to be deleted.
    pub(super) doomed: (String, String),
}

pub(super) fn begin(app: &mut App) {
    if app.route != Route::Editor && !app.editor.id.is_empty() && app.editor.progress.is_none() {
        app.editor = Editor::default();
    }
    app.go("themes/edit");
}

pub(super) fn edit(_: &mut App, id: &str, name: &str) {
    let (id, name) = (id.to_owned(), name.to_owned());
    after(load_theme(&id), move |app, faces| {
        if let Some(faces) = faces.ok().filter(|_| app.editor.progress.is_none()) {
            let faces = browser::list(&faces).into_iter().map(JsCast::unchecked_into).collect();
            app.editor = Editor { id, name, faces, ..Editor::default() };
            app.go("themes/edit");
        }
    });
}

/// Files that were picked, or dropped or pasted anywhere on the page.
pub fn add_files(app: &mut App, files: Vec<JsValue>) {
    if !files.is_empty() {
        begin(app);
        app.editor.waiting.extend(files);
        read_waiting(app);
    }
}

fn read_waiting(app: &mut App) {
    let editor = &mut app.editor;
    if editor.progress.is_some() || editor.waiting.is_empty() {
        return;
    }
    editor.progress = Some(0);
    let reading = PROGRESS
        .with(|progress| read_files(std::mem::take(&mut editor.waiting), editor.faces.clone(), progress));
    after(reading, |app, intake| {
        app.editor.progress = None;
        if let Ok(intake) = intake {
            take_in(app, intake.unchecked_ref());
        }
        read_waiting(app);
    });
}

fn take_in(app: &mut App, intake: &Intake) {
    let editor = &mut app.editor;
    editor.faces.extend(intake.faces());
    editor.skipped.extend(intake.skipped());
    if editor.name.is_empty() {
        editor.name = intake.name();
    }
    app.say(&count(app));
}

fn add_words(app: &mut App) {
    let intake = read_words(&std::mem::take(&mut app.editor.words), app.editor.faces.clone());
    take_in(app, &intake);
}

fn save(app: &mut App, then: fn(&mut App, usize)) {
    add_words(app);
    let editor = &mut app.editor;
    if editor.faces.is_empty() {
        return;
    }
    if editor.id.is_empty() {
        editor.id = format!("own-{}", fresh_id());
    }
    let name = Some(editor.name.trim()).filter(|name| !name.is_empty()).unwrap_or(t("My theme", "我的主题"));
    let (id, faces) = (editor.id.clone(), editor.faces.len());
    after(save_theme(&id, name, editor.faces.clone()), move |app, saved| {
        app.themes.forget(&id);
        app.themes.own = None;
        refresh_list();
        choose(app, &id);
        then(app, faces);
        match saved {
            Ok(_) => app.ask_to_persist(),
            Err(why) => app.tell(&tf(
                "Not saved: {}. The theme lasts until you close this page.",
                "未能保存：{}。关闭页面前仍可使用这个主题。",
                &[&fault(&why)],
            )),
        }
    });
}

pub(super) fn drop_zone() -> Node {
    el("div.drop")
        .child(file_button(t("Choose pictures", "选择图片"), "image/*,.heic,.zip", true, add_files))
        .child(note(t(
            "Or drop or paste them here. A zip works too. They never leave this device.",
            "也可以拖进来或粘贴，压缩包也行。图片不会离开这台设备。",
        )))
}

fn count(app: &App) -> String {
    tf("Faces: {}. Classic Link uses 18.", "已有 {} 张，经典连连看用 18 张。", &[&app.editor.faces.len()])
}

pub fn view(app: &App) -> Node {
    let editor = &app.editor;
    let face = |(index, face): (usize, &Face)| {
        let open = move |app: &mut App| crop::open(app, index);
        el("li").child(el("button.tile").label(&face.name()).child(Picture::of(face).view()).click(open))
    };
    let skipped =
        editor.skipped.as_chunks().0.iter().map(|[name, why]| {
            el("li").text(&tf("Skipped {}: {}.", "已跳过 {}：{}。", &[name, &fault(why)]))
        });
    let progress = |percent: u32| {
        el("progress")
            .label(t("Reading pictures", "正在读取图片"))
            .attr("max", "100")
            .attr("value", &percent.to_string())
    };
    let unready = editor.progress.is_some() || editor.faces.is_empty() && editor.words.trim().is_empty();
    let actions = [
        primary(t("Play Link", "玩连连看"), |app: &mut App| save(app, |app, _| app.go("link"))),
        primary(t("Play Memory", "玩配对"), |app: &mut App| save(app, memory::for_faces)),
        button(t("Save", "保存"), |app: &mut App| save(app, |app, _| app.go("themes"))),
    ];
    let name = el("input")
        .attr("maxlength", "40")
        .attr("placeholder", t("My theme", "我的主题"))
        .attr(".value", &editor.name);
    let faces = el("section.card")
        .child(field(t("Name", "名称"), name.on_value(|app, name| app.editor.name = name)))
        .child(el("div.actions").children(actions.map(|action| action.flag("disabled", unready))))
        .maybe(editor.progress.map(progress))
        .maybe(
            (!editor.skipped.is_empty())
                .then(|| el("div.alert").attr("role", "alert").child(el("ul").children(skipped))),
        )
        .child(note(&(count(app) + t(" Tap one to crop or remove it.", "点一张可以裁剪或移除。"))))
        .child(el("ul.faces").children(editor.faces.iter().enumerate().map(face)))
        .child(drop_zone());
    let words = el("textarea")
        .attr("rows", "3")
        .attr(".value", &editor.words)
        .on_value(|app, words| app.editor.words = words);
    let typed = card(t("Words, characters or emoji", "词语、汉字或表情符号"))
        .child(field(t("Part them with spaces, commas or lines", "用空格、逗号或换行隔开"), words))
        .child(button(t("Add them", "添加"), add_words));
    page(t("Your theme", "自制主题")).child(faces).child(typed)
}
