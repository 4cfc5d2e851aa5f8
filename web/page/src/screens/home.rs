//! The first screen: the two games, and Continue.

use lianlian_formats::any_game::{AnyGame, Phase};
use lianlian_formats::results;

use super::settings::set_language;
use crate::app::App;
use crate::browser::today;
use crate::store::Setting;
use crate::text::{t, tf};
use crate::ui::{Icon, Node, captioned, el, heading, icon, icon_button};
use crate::{play, themes};

pub fn view(app: &App) -> Node {
    let sound = if app.store.is_on(Setting::SOUND) { Icon::SOUND } else { Icon::MUTED };
    let head = el("header.home-head")
        .child(el("span.seal").decorative().text("连"))
        .child(heading(t("Lianlian", "连连")))
        .child(
            el("button.chip")
                .attr("lang", t("zh-Hans", "en"))
                .text(t("中文", "English"))
                .click(|app: &mut App| set_language(app, t("zh", "en"))),
        )
        .child(
            icon_button(sound, t("Sound", "声音"), |app: &mut App| app.store.toggle(Setting::SOUND))
                .state("aria-pressed", app.store.is_on(Setting::SOUND)),
        );

    let mode = |picture, label: &str, target: &str| captioned("a.mode", picture, label).attr("href", target);
    let daily = |game: &str| {
        let streak = results::streak(&app.store.saved.results, game, today());
        let badge = (streak > 0).then(|| el("sup").text(&tf("{} in a row", "连续 {} 天", &[&streak])));
        mode(Icon::CALENDAR, t("Daily", "每日挑战"), &format!("#/{game}/daily")).maybe(badge)
    };
    let free = t("Free play", "自由模式");
    let link_modes = [
        mode(Icon::FLAG, t("Journey", "闯关"), "#/link/journey"),
        daily("link"),
        mode(Icon::SLIDERS, free, "#/link/setup"),
    ];
    let memory_modes = [
        mode(Icon::PEOPLE, t("Together", "一起玩"), "#/memory/together"),
        mode(Icon::ROBOT, t("Computer", "人机对战"), "#/memory/opponents"),
        daily("memory"),
        mode(Icon::SLIDERS, free, "#/memory/setup"),
    ];
    let link = game(
        t("Link", "连连看"),
        t(
            "Join equal tiles with at most two turns. Every deal can be won.",
            "两个弯以内，连起相同的牌。每一局都有解。",
        ),
        "#/link",
        link_picture(app),
    );
    let memory = game(
        t("Memory", "数字配对"),
        t("Take a good look, then find the hidden pairs.", "先看清楚，再找出藏起来的每一对。"),
        "#/memory",
        memory_picture(),
    );
    let more = [
        mode(Icon::PICTURE, t("Your pictures", "主题与照片"), "#/themes"),
        mode(Icon::CUP, t("Records", "战绩"), "#/records"),
        mode(Icon::SEND, t("Enter a code", "输入挑战码"), "#/c"),
        mode(Icon::HELP, t("How to play", "玩法"), "#/help"),
        mode(Icon::MORE, t("Settings", "设置"), "#/settings"),
    ];
    let games = [
        link.child(el("div.modes").children(link_modes)),
        memory.child(el("div.modes").children(memory_modes)),
    ];
    el("main.page.home")
        .child(head)
        .maybe(resume(app))
        .child(el("div.games").children(games))
        .child(el("nav.modes").children(more))
}

fn game(name: &str, pitch: &str, target: &str, picture: Node) -> Node {
    let play = captioned("span.button.primary", Icon::PLAY, t("Play Classic", "经典模式"));
    let words = el("div.pitch").child(el("h2").text(name)).child(el("p").text(pitch)).child(play);
    el("section.game").child(el("a.hero").attr("href", target).child(picture.decorative()).child(words))
}

fn link_picture(app: &App) -> Node {
    let tile = |sticker| el("span.tile").children(themes::mascot(app, sticker));
    let line = el("svg.line")
        .attr("viewBox", "0 0 300 200")
        .child(el("path").attr("d", "M50 50h75q25 0 25 25v50q0 25 25 25h75"));
    el("div.scene").child(line).children([tile(1), el("span"), tile(2), tile(7), el("span"), tile(1)])
}

fn memory_picture() -> Node {
    let card = |number| {
        if number == 0 {
            el("span.tile.back")
        } else {
            el("span.tile").child(themes::Picture::Number(number).view())
        }
    };
    el("div.scene").children([0, 8, 0, 0, 0, 8].map(card))
}

/// The game that was played last, if it is unfinished.
fn resume(app: &App) -> Option<Node> {
    let games =
        app.store.saved.games.iter().filter_map(|saved| Some((saved, AnyGame::load(&saved.code).ok()?)));
    let (saved, game) =
        games.filter(|(_, game)| game.phase(app.now) != Phase::Ready).max_by_key(|(saved, _)| saved.at)?;
    let words = el("span")
        .child(el("b").text(t("Continue", "继续上一局")))
        .child(el("small").text(&play::summary(&game, !saved.rival.is_empty())));
    Some(el("a.resume").attr("href", &format!("#/{}", saved.slot)).child(words).child(icon(Icon::NEXT)))
}
