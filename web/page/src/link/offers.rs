//! The help on offer: in the menu, and over a board that is stuck or lost.

use lianlian::link::{Advice, Game, Status};

use super::commands::{drop_clock, redo, rewind, shuffle, toggle_twins, undo};
use super::hints::{Wanted, want};
use super::table::parts;
use crate::app::App;
use crate::play::{self, Session};
use crate::screens::settings;
use crate::text::{t, tf};
use crate::ui::{Node, button, el, primary};

/// The ways on from a board that is stuck, lost, or beyond the solver.
pub fn advice(session: &Session, game: &Game) -> Option<Node> {
    let stuck = game.is_stuck();
    let (title, steps) = match session.link.advice {
        Some(Advice::Lost { rewind }) => (t("This game can no longer be won", "这一局已经无法通关"), rewind),
        Some(Advice::Unsure { rewind }) => {
            (t("Can't tell whether this can still be won", "算不出这一局还能不能通关"), rewind)
        }
        _ if stuck => (t("No moves left", "没有可以连的牌了"), None),
        _ => return None,
    };
    let back = |steps: usize| {
        primary(
            &tf("Rewind {} to a winnable board", "退回 {} 步，回到有解的局面", &[&steps]),
            move |app: &mut App| rewind(app, steps),
        )
    };
    let dismiss = |app: &mut App| parts(app).into_iter().for_each(|(_, table)| table.advice = None);
    let label = match game.shuffles_left() {
        Some(0) => t("Shuffle for a star", "扣一颗星洗牌").into(),
        Some(left) => tf("Use a shuffle ({} left)", "洗牌（还剩 {} 次）", &[&left]),
        None => t("Shuffle the rest", "重洗剩下的牌").to_owned(),
    };
    let actions = el("div.actions")
        .maybe(steps.map(back))
        .maybe(
            (stuck || game.shuffles_left() != Some(0))
                .then(|| if steps.is_some() { button(&label, shuffle) } else { primary(&label, shuffle) }),
        )
        .maybe(
            (stuck && game.depth() > 0 && steps.is_none())
                .then(|| button(t("Take back a move", "退回一步"), undo)),
        )
        .maybe((!stuck).then(|| button(t("Play on", "接着玩"), dismiss)));
    Some(el("div.cover.low").child(play::panel(title).attr("role", "alert").child(actions)))
}

pub fn menu(app: &App, session: &Session, game: &Game) -> Node {
    let idle = game.status(app.now) != Status::Playing || session.replay.is_some();
    let solution = || {
        button(t("Show the solution", "演示解法"), |app: &mut App| want(app, Wanted::Solution))
            .flag("disabled", idle)
    };
    let timed =
        game.time_left(app.now).is_some() && game.status(app.now) != Status::Won && session.replay.is_none();
    let actions = el("div.actions")
        .child(button(t("Redo", "重做"), redo).flag("disabled", idle || !game.can_redo()))
        .child(
            button(t("Highlight twins", "高亮相同的牌"), toggle_twins)
                .state("aria-pressed", session.link.twins)
                .flag("disabled", idle),
        )
        .maybe(game.hints_left().is_none().then(solution))
        .maybe(timed.then(|| button(t("Turn off the countdown", "关闭倒计时"), drop_clock)));
    el("div.stack").child(actions).child(settings::lost_notice(app))
}
