//! The Journey's map.

use lianlian::link::{Level, Shift};
use lianlian_formats::results;

use super::shift_name;
use crate::app::App;
use crate::text::{t, tf};
use crate::ui::{Node, el, note, page, stars};

pub(super) fn is_open(app: &App, level: Level) -> bool {
    level.is_open(|before| results::stars(&app.store.saved.results, before) > 0)
}

pub fn view(app: &App) -> Node {
    let earned = |level| results::stars(&app.store.saved.results, level);
    let stop = |level: Level| {
        let number = level.number().to_string();
        let shift = if level.shift() == Shift::None { "" } else { shift_name(level.shift()) };
        let stop = match is_open(app, level) {
            true => el("a.level")
                .attr("href", &format!("#/link/journey/{number}"))
                .flag("data-next", earned(level) == 0),
            false => el("div.level.locked"),
        };
        let progress = if is_open(app, level) {
            stars(earned(level))
        } else {
            el("span.unseen").text(t("Locked", "未解锁"))
        };
        el("li").child(stop.child(el("b").text(&number)).child(progress).child(el("small").text(shift)))
    };
    let total: u64 = Level::all().map(earned).sum();
    page(t("Journey", "闯关"))
        .child(note(&tf(
            "{} of {} stars. Win a level to open the next.",
            "已得 {} 颗星，共 {} 颗。过一关，开一关。",
            &[&total, &(3 * Level::all().count())],
        )))
        .child(el("ol.levels").children(Level::all().map(stop)))
}
