//! Settings.

use crate::app::App;
use crate::store::Setting;
use crate::text::t;
use crate::ui::{Node, card, choices, el, field, page, select, switch};

pub fn set_language(app: &mut App, language: &str) {
    app.store.set(Setting::LANGUAGE, language);
    crate::browser::forget_asked_language();
    app.toast = None;
    app.speak(None);
}

pub fn sound(app: &App) -> Node {
    switch(app, t("Sound", "声音"), Setting::SOUND)
}

pub fn lost_notice(app: &App) -> Node {
    switch(app, t("Tell me at once when a move loses the game", "走成死局时立刻提醒我"), Setting::LOST_NOTICE)
}

pub fn miss_delay(app: &App) -> Node {
    let delays = [
        ("500", t("Half a second", "半秒")),
        ("1000", t("1 second", "1 秒")),
        ("2000", t("2 seconds", "2 秒")),
        ("0", t("Until the next pick", "直到再翻牌")),
    ];
    select(app, t("A miss stays up for", "翻错后停留"), Setting::MISS_DELAY, choices(&delays))
}

pub fn language() -> Node {
    let languages = [("en", "English"), ("zh", "中文")]
        .map(|(tag, name)| el("option").attr("value", tag).attr("lang", tag).text(name));
    field(
        t("Language", "语言"),
        el("select")
            .children(languages)
            .attr(".value", t("en", "zh"))
            .on_value(|app, tag| set_language(app, &tag)),
    )
}

pub fn view(app: &App) -> Node {
    let schemes = choices(&[
        ("auto", t("As the device", "跟随系统")),
        ("light", t("Light", "浅色")),
        ("dark", t("Dark", "深色")),
    ]);
    let general = el("section.card")
        .child(language())
        .child(select(app, t("Colours", "外观"), Setting::SCHEME, schemes))
        .child(sound(app))
        .child(switch(
            app,
            t("No time limits (timed games count as helped)", "不限时间（限时局会记为辅助局）"),
            Setting::UNTIMED,
        ));
    let link = card(t("Link", "连连看"))
        .child(switch(
            app,
            t("After a miss, keep the second tile held", "没连上时，保持选中第二张"),
            Setting::KEEP_SECOND,
        ))
        .child(lost_notice(app));
    page(t("Settings", "设置")).children([
        general,
        link,
        card(t("Memory", "数字配对")).child(miss_delay(app)),
    ])
}
