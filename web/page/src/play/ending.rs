//! The end of a game: recording it, and the result panel.

use lianlian_formats::any_game::{AnyGame, Phase};
use lianlian_formats::results::{self, Outcome};

use super::Session;
use crate::app::App;
use crate::browser::today;
use crate::screens::challenge;
use crate::text::{duration, t, tf};
use crate::ui::{Node, button, el, note, paragraph};
use crate::{link, memory};

pub fn notice_ending(app: &mut App) {
    let Some(session) = app.session.as_mut().filter(|session| session.outcome.is_none()) else { return };
    let phase = session.game.phase(app.now);
    if !phase.is_over() {
        return;
    }
    let outcome = session.result(app.now);
    session.outcome = Some(outcome.clone());
    session.link.release();
    // The game's room is freed first, so that the result fits where storage is nearly full.
    app.store.remove_game(&session.saved.id);
    app.store.put_result(outcome);
    (app.dialog, app.toast, app.focus) = (None, None, Some("[data-result]"));
    app.sound(if phase == Phase::Won { "win" } else { "lose" }, 0);
    app.ask_to_persist();
}

pub fn fact(name: &str, value: &str) -> Node {
    el("div").child(el("dt").text(name)).child(el("dd").text(value))
}

pub fn view(app: &App, session: &Session, outcome: &Outcome) -> Node {
    let won = session.game.phase(app.now) == Phase::Won;
    let (title, details, actions) = match &session.game {
        AnyGame::Link(game) => link::ending(session, game, outcome),
        AnyGame::Memory(game) => memory::ending(app, game, outcome),
    };
    let solo = session.game.is_solo();
    let watch = |app: &mut App| {
        if let Some(rival) = app.session.as_ref().and_then(|session| session.rival.clone()) {
            super::watch(app, rival, 0);
        }
    };
    let actions = actions
        .maybe(session.rival.as_ref().map(|_| button(t("Watch their game", "看对方的回放"), watch)))
        .maybe((won && solo).then(|| button(t("Challenge a friend", "向朋友挑战"), challenge::share)));
    let suggest_backup = app.persistent == Some(false) && app.store.saved.results.len() % 10 == 5;
    let backup = || {
        el("a.note")
            .attr("href", "#/records")
            .text(t("This browser may clear your records. Make a backup", "浏览器可能清除战绩，建议备份"))
    };
    let panel = super::panel(&title)
        .attr("data-result", if won { "won" } else { "lost" })
        .attr("tabindex", "-1")
        .child(details)
        .maybe(solo.then(|| standing(app, session, outcome)).flatten())
        .child(actions)
        .maybe(suggest_backup.then(backup));
    let confetti =
        (0..28).map(|piece| el("i").attr("style", &format!("--x:{};--n:{piece}", piece * 37 % 100)));
    el("div.cover.ending")
        .maybe(outcome.won.then(|| el("div.confetti").decorative().children(confetti)))
        .child(panel)
}

/// How the result compares: with the friend's, the streak, or the best so far.
fn standing(app: &App, session: &Session, outcome: &Outcome) -> Option<Node> {
    let all = &app.store.saved.results;
    if let Some(rival) = &session.rival {
        let theirs = Outcome::of(rival, true, String::new(), app.now);
        let ahead = outcome.won && (!theirs.won || outcome.time < theirs.time);
        let verdict = if ahead {
            t("You were faster!", "你更快！")
        } else {
            t("Your friend keeps the lead.", "还是朋友领先。")
        };
        return Some(paragraph(&format!("{verdict} {}", challenge::describe(rival, app.now))));
    }
    if let Some(date) = session.daily() {
        let game = outcome.ranking.split('/').next()?;
        let counted = results::first_attempt(all, game, date)?.id == outcome.id;
        let streak = tf("Daily streak: {}", "已连续 {} 天", &[&results::streak(all, game, today())]);
        return Some(if counted {
            el("p.badge").text(&streak)
        } else {
            note(t("Practice: only the first attempt counts.", "练习局：只记录第一次的成绩。"))
        });
    }
    let best = results::best(all.iter().filter(|other| other.ranking == outcome.ranking), outcome.helped)?;
    Some(match (best.id == outcome.id, outcome.helped) {
        (true, false) => el("p.badge").text(t("New best!", "新纪录！")),
        (true, true) => el("p.badge").text(t("New best with help", "辅助局新纪录")),
        (false, false) => note(&tf("Your best: {}", "最好成绩：{}", &[&duration(best.time)])),
        (false, true) => note(&tf("Your best with help: {}", "辅助局最好成绩：{}", &[&duration(best.time)])),
    })
}
