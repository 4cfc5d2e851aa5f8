//! The forms that choose a game of Memory.

use lianlian::memory::Strength;

use super::dealing::{
    COMPUTER_SIZE, CONTENT, PLAYERS, PREVIEW, RULE, SIZE, SIZES, STRENGTH, TOGETHER_SIZE, begin,
};
use super::players::{NAMES, default_name, strength_name};
use crate::app::App;
use crate::play;
use crate::store::Setting;
use crate::text::{t, tf};
use crate::ui::{Choices, Node, bound, card, choices, el, field, note, page, primary, select};

fn size(app: &App, setting: Setting) -> Node {
    let sizes = SIZES.iter().map(|(cols, rows)| (format!("{cols}x{rows}"), format!("{cols} × {rows}")));
    select(app, t("Size", "大小"), setting, sizes.collect())
}

pub fn view(app: &App) -> Node {
    let rules =
        choices(&[("two-flip", t("Two at a time", "每次翻两张")), ("rolling", t("Rolling", "连续翻"))]);
    let mut previews =
        choices(&[("none", t("None", "不预览")), ("ready", t("Until I am ready", "记好为止"))]);
    previews.extend(
        [3, 5, 10, 20, 60].map(|seconds: u8| (seconds.to_string(), tf("{} seconds", "{} 秒", &[&seconds]))),
    );
    let contents = choices(&[
        ("pictures", t("Pictures", "图片")),
        ("numbers", t("Numbers", "数字")),
        ("1", t("Sums: +", "算术：加法")),
        ("2", t("Sums: + −", "算术：加减")),
        ("3", t("Sums: + − ×", "算术：加减乘")),
        ("4", t("Sums: + − × ÷", "算术：加减乘除")),
    ]);
    let form = el("section.card")
        .child(size(app, SIZE))
        .child(select(app, t("Cards", "牌面"), CONTENT, contents))
        .child(select(app, t("Rule", "规则"), RULE, rules))
        .child(select(app, t("Preview", "预览"), PREVIEW, previews))
        .child(primary(t("Deal", "发牌"), |app: &mut App| begin(app, "free")));
    page(t("Memory: free play", "数字配对 · 自由模式")).child(form)
}

pub fn opponents(app: &App) -> Node {
    let strengths: Choices = Strength::ALL
        .iter()
        .map(|&strength| (strength.name().into(), strength_name(strength).into()))
        .collect();
    let form = el("section.card")
        .child(select(app, t("Opponent", "对手"), STRENGTH, strengths))
        .child(size(app, COMPUTER_SIZE))
        .child(note(t(
            "The computer never peeks: it knows only the cards that you have both seen.",
            "电脑不会偷看，它只知道你们都见过的牌。",
        )))
        .child(primary(t("Deal", "发牌"), |app: &mut App| begin(app, "computer")));
    page(t("Against the computer", "人机对战")).child(form)
}

pub(super) fn choose_players(app: &mut App) {
    app.dialog = Some(|app| {
        let name = |player: usize| {
            let input = el("input").attr("maxlength", "20").attr("placeholder", default_name(player));
            field(&tf("Player {}", "玩家 {}", &[&(player + 1)]), bound(app, input, NAMES[player]))
        };
        let again = |app: &mut App| {
            begin(app, "together");
            play::start(app);
        };
        card(t("Players", "玩家"))
            .child(select(
                app,
                t("How many", "人数"),
                PLAYERS,
                choices(&[("2", "2"), ("3", "3"), ("4", "4")]),
            ))
            .child(el("div.stack").children((0..app.store.number(PLAYERS).min(4) as usize).map(name)))
            .child(size(app, TOGETHER_SIZE))
            .child(primary(t("New game", "新开一局"), again))
    });
}
