//! The form for free play.

use lianlian::link::{Difficulty, Preset, Shift};

use super::dealing::{
    BOARD, CLOCK, COLUMNS, DIFFICULTY, FACES, RING, ROWS, SECONDS, SHIFT, SLOT, fault, free_game,
};
use super::names::{difficulty_name, preset_name, shift_name};
use super::pasted;
use crate::app::App;
use crate::play::{self, Session};
use crate::text::t;
use crate::ui::{Node, alert, choices, el, number, page, primary, select, switch};

pub fn view(app: &App) -> Node {
    let (board, fault) = (app.store.get(BOARD), fault(app));
    let mut boards =
        choices(&Preset::ALL.iter().map(|&preset| (preset.name(), preset_name(preset))).collect::<Vec<_>>());
    boards.extend(choices(&[
        ("chinese", t("Chinese set with flowers, 18 × 8", "带花牌的麻将 18 × 8")),
        ("custom", t("Custom size", "自定义大小")),
        ("pasted", t("Paste a board", "粘贴棋盘")),
    ]));
    let shifts: Vec<_> = Shift::ALL.iter().map(|&shift| (shift.name(), shift_name(shift))).collect();
    let difficulties: Vec<_> =
        Difficulty::ALL.iter().map(|&difficulty| (difficulty.name(), difficulty_name(difficulty))).collect();
    let clocks = choices(&[
        ("up", t("Count up", "正计时")),
        ("down", t("Count down", "倒计时")),
        ("none", t("No clock", "不计时")),
    ]);
    let size = || {
        let sides = [
            number(app, t("Columns", "列数"), COLUMNS, "1", "48"),
            number(app, t("Rows", "行数"), ROWS, "1", "48"),
        ];
        el("div.stack").children(sides).child(number(
            app,
            t("Different faces", "牌的种类"),
            FACES,
            "1",
            "255",
        ))
    };
    let begin = |app: &mut App| {
        if let Some(game) = free_game(app) {
            play::begin(app, Session::in_slot(SLOT, game.into()));
        }
    };
    let form = el("section.card")
        .child(select(app, t("Board", "棋盘"), BOARD, boards))
        .maybe((board == "custom").then(size))
        .maybe(
            matches!(board, "custom" | "pasted")
                .then(|| switch(app, t("Paths may go around the board", "连线可以绕到棋盘外"), RING)),
        )
        .child(select(app, t("After a move, tiles", "消除后牌的移动"), SHIFT, choices(&shifts)))
        .maybe(
            (board != "pasted")
                .then(|| select(app, t("Difficulty", "难度"), DIFFICULTY, choices(&difficulties))),
        )
        .child(select(app, t("Clock", "计时"), CLOCK, clocks))
        .maybe(
            (app.store.get(CLOCK) == "down")
                .then(|| number(app, t("Seconds", "秒数"), SECONDS, "1", "1000000")),
        )
        .maybe(fault.as_deref().map(alert))
        .child(if board == "pasted" {
            pasted::view(app)
        } else {
            primary(t("Deal", "发牌"), begin).flag("disabled", fault.is_some())
        });
    page(t("Link: free play", "连连看 · 自由模式")).child(form)
}
