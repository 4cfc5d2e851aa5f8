//! Link's clock, score, buttons and result.

use lianlian::link::{Clock, Game, Level, Mode, Shift, Status};
use lianlian_formats::results::Outcome;

use super::{commands, hints, shift_name};
use crate::app::App;
use crate::play::{self, Layout, Session, fact};
use crate::text::{clock, duration, t, tf};
use crate::ui::{Icon, Node, button, el, note, primary, stars, tool};

pub fn meters(app: &App, game: &Game) -> Node {
    let meter =
        |name: &str, value: &str| el("div.meter").child(el("small").text(name)).child(el("b").text(value));
    let time = match (game.time_left(app.now), game.settings().clock) {
        (Some(left), Clock::Countdown(limit)) => {
            let seconds = left.div_ceil(1000);
            let shown = if limit < 100_000 && seconds < 100 { seconds.to_string() } else { clock(seconds) };
            let share = format!("--left:{}%", (seconds * 100_000 / limit.max(1)).min(100));
            Some(
                meter(t("Time left", "剩余时间"), &shown)
                    .attr("style", &share)
                    .flag("data-countdown", true)
                    .flag("data-urgent", seconds <= 10),
            )
        }
        (_, Clock::None) => None,
        _ => Some(meter(t("Time", "用时"), &clock(game.elapsed(app.now) / 1000))),
    };
    let combo = game
        .combo()
        .filter(|&combo| combo > 1)
        .map(|combo| el("span.badge.combo").key(game.depth() as u64).text(&format!("×{combo}")));
    el("div.meters")
        .maybe(time.map(|time| time.attr("role", "timer")))
        .child(
            meter(t("Score", "得分"), &game.score().to_string())
                .attr("data-score", &game.score().to_string()),
        )
        .maybe(combo)
        .maybe(game.is_assisted().then(|| el("span.tag").text(t("With help", "辅助局"))))
}

pub fn tools(app: &App, game: &Game) -> Node {
    // Not `disabled`, which would drop the keyboard's focus. The engine refuses what is not allowed.
    let idle = game.status(app.now) != Status::Playing;
    let stocked = |tool: Node, left: Option<u32>| {
        tool.state("aria-disabled", idle || left == Some(0))
            .maybe(left.map(|left| el("sup").text(&left.to_string())))
    };
    el("div.tools")
        .child(tool(Icon::PAUSE, t("Pause", "暂停"), play::pause).state("aria-disabled", idle))
        .child(tool(Icon::RESTART, t("Restart", "重开"), play::restart))
        .child(stocked(tool(Icon::HINT, t("Hint", "提示"), hints::hint), game.hints_left()))
        .child(
            tool(Icon::UNDO, t("Undo", "撤销"), commands::undo)
                .state("aria-disabled", idle || game.depth() == 0),
        )
        .child(stocked(tool(Icon::SHUFFLE, t("Shuffle", "洗牌"), commands::shuffle), game.shuffles_left()))
}

pub fn goal(game: &Game, layout: &Layout) -> String {
    let mut goal =
        t("Join equal tiles with at most two turns.", "连起相同的两张牌，连线最多拐两个弯。").to_owned();
    if game.board().shift() != Shift::None {
        goal += &tf(
            " After each pair: {}.",
            "每消一对，其余的牌会{}。",
            &[&shift_name(layout.seen(game.board().shift())).to_ascii_lowercase()],
        );
    }
    if let Mode::Journey(level) = game.settings().mode {
        let values: [&dyn std::fmt::Display; 2] = [&(Level::BONUS / 1000), &clock(level.time() / 1000)];
        goal += &tf(
            " A pair adds {} s. Finish within {} for three stars.",
            "每对加 {} 秒，{} 内完成可得三星。",
            &values,
        );
    }
    if game.settings().flowers {
        goal += t(
            " Any flower matches any flower, and any season any season.",
            "梅兰竹菊可以互配，春夏秋冬可以互配。",
        );
    }
    goal
}

/// The result's title, details and buttons.
pub fn ending(session: &Session, game: &Game, outcome: &Outcome) -> (String, Node, Node) {
    let first = match outcome.won {
        true => fact(t("Time", "用时"), &duration(outcome.time)),
        false => fact(t("Pairs left", "还剩"), &(game.board().tiles().count() / 2).to_string()),
    };
    let details = el("div.stack")
        .maybe(game.stars().map(|earned| stars(earned.into())))
        .child(el("dl.facts").child(first).child(fact(t("Score", "得分"), &outcome.score.to_string())))
        .maybe(
            outcome
                .helped
                .then(|| note(t("Played with help, so ranked apart.", "使用了辅助，成绩单独排名。"))),
        );
    let next = match game.settings().mode {
        Mode::Journey(level) if outcome.won && session.rival.is_none() => Level::new(level.number() + 1),
        _ => None,
    };
    let again = t("Play again", "再来一局");
    let mut actions = el("div.actions")
        .maybe(next.map(|level| {
            primary(t("Next level", "下一关"), move |app: &mut App| {
                app.go(&format!("link/journey/{}", level.number()))
            })
        }))
        .child(if next.is_some() {
            button(again, play::play_again)
        } else {
            primary(again, play::play_again)
        });
    if !outcome.won {
        actions = actions
            .child(button(t("Same board again", "重玩这一盘"), play::same_board_again))
            .child(button(t("Finish without the clock", "不计时，接着玩"), commands::drop_clock));
    }
    (
        if outcome.won { t("Cleared!", "全部消除！") } else { t("Time's up", "时间到") }.into(),
        details,
        actions,
    )
}
