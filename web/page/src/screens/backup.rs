//! Everything in one file, and back.

use js_sys::Promise;
use lianlian_formats::save::{Save, SaveError};
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::browser::{self, today};
use crate::runtime::after;
use crate::text::{t, tf};
use crate::themes::{self, fault};
use crate::ui::{Node, alert, button, card, el, file_button, note, primary};

#[wasm_bindgen(raw_module = "../js/themes.js")]
extern "C" {
    /// Both deal in ids and base64 zips, one after the other.
    #[wasm_bindgen(js_name = backUpThemes)]
    fn back_up_themes() -> Promise;
    #[wasm_bindgen(js_name = restoreThemes)]
    fn restore_themes(words: Vec<String>) -> Promise;
}

pub fn view(app: &App) -> Node {
    let advice = t(
        "This browser has not promised to keep your records: Safari, for one, clears sites not visited for a week. Export a backup now and then.",
        "浏览器没有保证长期保存这些数据，比如 Safari 会清除一周没访问的网站。建议不时导出备份。",
    );
    let aside = || {
        let words = tf(
            "Entries set aside as damaged or from a newer version: {}.",
            "有 {} 条数据已损坏或来自更新的版本，已原样保留。",
            &[&app.store.unreadable.len()],
        );
        let download = |app: &mut App| {
            let text: String =
                app.store.unreadable.iter().map(|(key, contents)| format!("{key}\n{contents}\n\n")).collect();
            browser::download("lianlian-set-aside.txt", &text.into());
        };
        el("div.stack").child(alert(&words)).child(button(t("Download them", "下载这些数据"), download))
    };
    let actions = [
        primary(t("Export everything", "全部导出"), export),
        file_button(t("Import a backup", "导入备份"), ".json,application/json", false, import),
    ];
    card(t("Backup", "备份"))
        .child(note(t(
            "One file holds your records, games, settings and themes. An import adds to what is here.",
            "一个文件装下战绩、对局、设置和主题。导入只会合并，不会覆盖。",
        )))
        .maybe((app.persistent == Some(false)).then(|| note(advice)))
        .child(el("div.actions").children(actions))
        .maybe((!app.store.unreadable.is_empty()).then(aside))
}

fn export(_: &mut App) {
    after(back_up_themes(), |app, words| {
        let mut save = app.store.saved.clone();
        match words {
            Ok(words) => {
                save.themes = browser::strings(&words)
                    .as_chunks()
                    .0
                    .iter()
                    .map(|[id, zip]| (id.clone(), zip.clone()))
                    .collect()
            }
            Err(why) => app.tell(&tf("Themes were left out: {}.", "主题未能导出：{}。", &[&fault(&why)])),
        }
        browser::download(&format!("lianlian-{}.json", today()), &save.to_json().into());
    });
}

fn refuse(app: &mut App, why: &str) {
    app.tell(&tf("Nothing was imported: {}.", "没有导入任何内容：{}。", &[&fault(why)]));
}

fn import(_: &mut App, files: Vec<JsValue>) {
    let Some(file) = files.first() else { return };
    after(browser::read_text(file), |app, text| {
        let parse = |text: JsValue| Save::parse(&text.as_string().unwrap_or_default());
        let mut save = match text.map(parse) {
            Ok(Ok(save)) => save,
            Ok(Err(error)) => {
                return refuse(app, if error == SaveError::Newer { "newer" } else { "damaged" });
            }
            Err(why) => return refuse(app, &why),
        };
        // Themes are checked and stored in one transaction, before anything else is touched.
        let words = std::mem::take(&mut save.themes).into_iter().flat_map(|(id, zip)| [id, zip]).collect();
        after(restore_themes(words), move |app, restored| {
            if let Err(why) = restored {
                return refuse(app, &why);
            }
            let news = app.store.saved.news_in(save);
            let done = tf(
                "Imported. New results: {}. Games in progress: {}.",
                "导入完成：新增 {} 条成绩、{} 个对局。",
                &[&news.results.len(), &news.games.len()],
            );
            let stored = app.store.put(news);
            app.tell(if stored {
                &done
            } else {
                t(
                    "Imported for now, but storage is blocked or full: keep the file.",
                    "已临时导入，但存储被禁用或已满，请留好备份文件。",
                )
            });
            themes::refresh_list();
        });
    });
}
