//! The in-game menu, and the keyboard's shortcuts.

use lianlian_formats::any_game::{AnyGame, Phase};

use crate::app::App;
use crate::screens::settings;
use crate::store::Setting;
use crate::text::t;
use crate::ui::{Node, card, el};
use crate::{link, memory, themes};

type Shortcut = (&'static str, &'static str, fn(&mut App));

/// They work only while the board has the focus, so they never get in the way of typing.
fn table() -> [Shortcut; 8] {
    [
        ("P", t("Pause or resume", "暂停或继续"), |app| {
            if super::phase(app) == Some(Phase::Paused) { super::start(app) } else { super::pause(app) }
        }),
        ("H", t("Hint", "提示"), link::hint),
        ("U", t("Undo", "撤销"), link::undo),
        ("R", t("Redo", "重做"), link::redo),
        ("S", t("Shuffle", "洗牌"), link::shuffle),
        ("T", t("Highlight twins", "高亮相同的牌"), link::toggle_twins),
        ("M", t("Sound on or off", "开关声音"), |app| app.store.toggle(Setting::SOUND)),
        ("?", t("Menu", "菜单"), open),
    ]
}

pub fn shortcut(app: &mut App, key: &str) -> bool {
    table()
        .iter()
        .find(|shortcut| shortcut.0.eq_ignore_ascii_case(key))
        .map(|shortcut| shortcut.2(app))
        .is_some()
}

pub fn shortcuts() -> Node {
    let moving = [
        ("← ↑ → ↓", t("Move", "移动")),
        ("Home, End", t("Ends of the row", "行首、行尾")),
        ("Enter", t("Pick", "选牌")),
    ];
    let rows = moving.into_iter().chain(table().map(|(key, name, _)| (key, name)));
    el("dl.keys").children(
        rows.map(|(key, name)| {
            el("div").child(el("dt").child(el("kbd").text(key))).child(el("dd").text(name))
        }),
    )
}

pub fn open(app: &mut App) {
    app.dialog = Some(|app| {
        let own = app.session.as_ref().map(|session| match &session.game {
            AnyGame::Link(game) => link::menu(app, session, game),
            AnyGame::Memory(game) => memory::menu(app, game),
        });
        let keys = el("details").child(el("summary").text(t("Keyboard", "键盘操作"))).child(shortcuts());
        card(t("Menu", "菜单"))
            .maybe(own)
            .maybe(themes::chooser(app, true))
            .child(settings::sound(app))
            .child(settings::language())
            .child(keys)
    });
}
