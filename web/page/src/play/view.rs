//! The screen of a game: one bar, the board, and whatever lies over it.

use lianlian::Millis;
use lianlian_formats::any_game::{AnyGame, Phase};
use lianlian_formats::ranking::ranking;

use super::{Layout, Session, ending, grid, menu, replay};
use crate::app::App;
use crate::screens::records::ranking_name;
use crate::text::{t, tf};
use crate::ui::{Icon, Node, back_link, el, heading, icon_button, note, page, paragraph, primary};
use crate::{link, memory, themes};

pub fn view(app: &App) -> Node {
    let Some((session, layout)) = app.session.as_ref().zip(Layout::of(app)) else {
        return page(t("No game here", "这里没有对局"))
            .child(paragraph(t("This game is over, or not open yet.", "这一局已经结束，或者还没有解锁。")));
    };
    let art = themes::Art::of(app, session);
    let (meters, tools, board) = match session.shown() {
        AnyGame::Link(game) => {
            let covered = session.replay.is_none()
                && matches!(session.game.phase(app.now), Phase::Ready | Phase::Paused);
            let look = |cell| link::look(covered, session, game, &art, &layout, cell);
            let board = grid::view(session, &layout, &look, Some(link::effects(session, &art, &layout)));
            (link::meters(app, game), link::tools(app, game), board)
        }
        AnyGame::Memory(game) => {
            let board = grid::view(session, &layout, &|cell| memory::look(app, game, &art, cell), None);
            (memory::meters(app, game), memory::tools(app, game), board)
        }
    };
    let back = if session.saved.slot.contains("journey") { "#/link/journey" } else { "#/" };
    let bar = el("header.bar")
        .child(back_link(back))
        .child(heading(&title(&session.game, session.rival.is_some())))
        .child(meters);
    let zoom = || {
        let out = icon_button(Icon::MINUS, t("Zoom out", "缩小"), |app: &mut App| super::zoom(app, 0.7));
        el("div.zoom")
            .child(out)
            .child(icon_button(Icon::PLUS, t("Zoom in", "放大"), |app: &mut App| super::zoom(app, 1.4)))
    };
    let stage = el("div.stage")
        .maybe((app.stage[0] > 0.0).then_some(board))
        .maybe(layout.can_zoom().then(zoom))
        .maybe(link::loupe(session, &art, &layout))
        .maybe(cover(app, session, &art, &layout));
    let turn = if let AnyGame::Memory(game) = session.shown() { memory::turn_colour(game) } else { None };
    el("main.play")
        .attr("data-player", &turn.map(|player| player.to_string()).unwrap_or_default())
        .child(bar)
        .child(icon_button(Icon::MORE, t("Menu", "菜单"), menu::open))
        .maybe(ghost(app, session))
        .child(stage)
        .child(session.replay.as_ref().map_or(tools, replay::tools))
}

fn title(game: &AnyGame, challenge: bool) -> String {
    ranking_name(&ranking(game, challenge)).0
}

/// A line about a saved game, for Continue.
pub fn summary(game: &AnyGame, challenge: bool) -> String {
    tf(
        "{} · {} of {} pairs",
        "{} · 已完成 {}/{} 对",
        &[&title(game, challenge), &game.pairs_by(Millis::MAX), &game.pairs()],
    )
}

pub fn panel(title: &str) -> Node {
    el("section.panel").label(title).child(el("h2").text(title))
}

fn cover(app: &App, session: &Session, art: &themes::Art, layout: &Layout) -> Option<Node> {
    if session.replay.is_some() {
        return None;
    }
    if let Some(outcome) = &session.outcome {
        return Some(ending::view(app, session, outcome));
    }
    let panel = match (session.game.phase(app.now), &session.game) {
        (Phase::Ready, game) => {
            let (start, goal) = match game {
                AnyGame::Link(game) => (t("Start", "开始"), link::goal(game, layout)),
                AnyGame::Memory(game) => (t("Start", "开始游戏"), memory::goal(game)),
            };
            let panel = panel(&title(game, session.rival.is_some()))
                .child(note(&goal))
                .child(primary(start, super::start));
            panel.maybe(themes::chooser(app, false)).maybe(art.shortage())
        }
        (Phase::Paused, _) => panel(t("Paused", "已暂停"))
            .key(1)
            .child(primary(t("Resume", "继续"), super::start))
            .maybe(themes::chooser(app, false)),
        (Phase::Playing, AnyGame::Link(game)) => return link::advice(session, game),
        _ => return None,
    };
    Some(el("div.cover").child(panel))
}

/// Only how far the friend had got by now: never which tiles they took.
fn ghost(app: &App, session: &Session) -> Option<Node> {
    let total = session.game.pairs().to_string();
    let lane = |name: &str, pairs: usize| {
        let bar = el("progress").attr("max", &total).attr("value", &pairs.to_string());
        el("label").child(el("span").text(name)).child(bar)
    };
    let theirs = lane(t("Friend", "朋友"), session.rival_pairs(app.now)?);
    Some(el("div.race").child(lane(t("You", "你"), session.game.pairs_by(Millis::MAX))).child(theirs))
}
