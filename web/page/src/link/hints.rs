//! Hints, undo, shuffles and the solution. The solver runs in a worker; the page never waits for it.

use lianlian::Cell;
use lianlian::link::{Advice, Game, Help, Move, Refusal, Status, Study};

use super::table::{Before, changed, parts, tile_name};
use crate::app::App;
use crate::browser::{self, seed};
use crate::play::{self, GRID, Layout, Session};
use crate::runtime::after;
use crate::screens::settings;
use crate::text::{t, tf};
use crate::ui::{Node, button, el, primary};

/// Why the solver is being asked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Hint,
    Solution,
    /// To speak up only if the game is lost.
    Notice,
}

fn command(app: &mut App, done: &str, act: impl FnOnce(&mut Game, u64) -> Result<(), Refusal>) {
    let now = app.now;
    app.dialog = None;
    let Some((game, _)) = parts(app) else { return };
    let before = Before::of(game);
    match act(game, now) {
        Ok(()) => {
            app.sound("slide", 0);
            app.say(done);
            changed(app, &before);
        }
        Err(Refusal::Shuffle(_)) => {
            app.tell(t("Walls leave no shuffle that can be won.", "墙挡住了去路，怎么洗都无法通关。"))
        }
        Err(_) => {}
    }
}

pub fn undo(app: &mut App) {
    rewind(app, 1);
}

fn rewind(app: &mut App, steps: usize) {
    command(app, t("Undone", "已撤销"), |game, now| (0..steps).try_for_each(|_| game.undo(now)));
}

pub fn redo(app: &mut App) {
    command(app, t("Redone", "已重做"), Game::redo);
}

pub fn shuffle(app: &mut App) {
    command(app, t("Shuffled", "已洗牌"), |game, now| game.shuffle(seed(), now));
}

pub fn toggle_twins(app: &mut App) {
    let now = app.now;
    app.dialog = None;
    let Some((game, table)) = parts(app) else { return };
    table.twins = !table.twins && game.use_help(Help::Other, now).is_ok();
    let on = table.twins;
    play::save(app);
    app.tell(if on {
        t("Hold a tile to see its twins.", "选中一张牌，就会高亮和它相同的牌。")
    } else {
        t("Twins are no longer highlighted.", "已关闭高亮。")
    });
}

pub(super) fn drop_clock(app: &mut App) {
    let now = app.now;
    let Some((game, _)) = parts(app) else { return };
    game.drop_clock(now);
    app.session.iter_mut().for_each(|session| session.outcome = None);
    (app.dialog, app.focus) = (None, Some(GRID));
    play::save(app);
}

pub fn hint(app: &mut App) {
    want(app, Wanted::Hint);
}

fn want(app: &mut App, wanted: Wanted) {
    let now = app.now;
    app.dialog = None;
    if let Some((game, table)) = parts(app).filter(|(game, _)| game.status(now) == Status::Playing) {
        // The hint that is showing is repeated for free.
        match table.hint.filter(|_| wanted == Wanted::Hint) {
            Some(pair) => announce(app, pair),
            None if wanted == Wanted::Hint && game.hints_left() == Some(0) => {
                app.tell(t("No hints left.", "提示用完了。"))
            }
            None => table.wanted = Some(wanted),
        }
        consult(app);
    }
}

/// Answers what is wanted: at once from a known solution, or else when the worker has one.
pub(super) fn consult(app: &mut App) {
    let (now, busy) = (app.now, app.studying);
    let Some((game, table)) = parts(app).filter(|(_, table)| table.wanted.is_some()) else { return };
    if game.solution().is_some() {
        return answer(app, Study::default());
    }
    let (code, asked) = (game.save(now), table.wanted != Some(Wanted::Notice));
    table.revision = if busy { table.revision } else { seed() };
    let revision = table.revision;
    if asked {
        app.tell(t("Thinking…", "正在思考…"));
    }
    if std::mem::replace(&mut app.studying, true) {
        return;
    }
    after(browser::study(&code), move |app, numbers| {
        app.studying = false;
        if parts(app).is_some_and(|(_, table)| table.revision == revision) {
            answer(app, numbers.map(|numbers| read_study(&browser::list(&numbers))).unwrap_or_default());
        }
        consult(app);
    });
}

/// The reverse of the worker's `study`.
fn read_study(values: &[wasm_bindgen::JsValue]) -> Study {
    let numbers: Vec<usize> = values.iter().map(|value| value.as_f64().unwrap_or(0.0) as usize).collect();
    let [lost, winnable, cells @ ..] = &numbers[..] else { return Study::default() };
    let pair =
        |&[a, b, c, d]: &[usize; 4]| Move::new(Cell::new(a as u8, b as u8), Cell::new(c as u8, d as u8));
    let moves = cells.as_chunks().0.iter().map(pair).collect();
    Study { lost_from: lost.checked_sub(1), winnable: winnable.checked_sub(1).map(|depth| (depth, moves)) }
}

fn answer(app: &mut App, study: Study) {
    let now = app.now;
    let Some((game, table)) = parts(app) else { return };
    let Some(wanted) = table.wanted.take() else { return };
    let advice = game.advise(study);
    let help = match (wanted, advice) {
        (Wanted::Notice, Advice::Play(_) | Advice::Unsure { .. }) => return,
        (Wanted::Hint, Advice::Play(_)) => Help::Hint,
        (Wanted::Solution, Advice::Play(_)) => Help::Solution,
        _ => Help::Other,
    };
    if game.use_help(help, now).is_err() {
        return;
    }
    match advice {
        Advice::Play(_) if wanted == Wanted::Solution => {
            let (mut solved, first) = (game.clone(), game.depth());
            game.solution().into_iter().flatten().for_each(|&pair| drop(solved.play(pair, now)));
            play::watch(app, solved.into(), first);
        }
        Advice::Play(pair) => {
            table.hint = Some(pair);
            announce(app, pair);
        }
        _ => {
            (table.advice, table.told_lost) = (Some(advice), true);
            app.focus = (wanted != Wanted::Notice).then_some(".panel button");
        }
    }
    app.toast = None;
    play::save(app);
}

fn announce(app: &mut App, pair: Move) {
    let (Some(layout), Some((game, _))) = (Layout::of(app), parts(app)) else { return };
    let (tile, [a, b]) = (game.tile(pair.cells()[0]), pair.cells().map(|cell| layout.place_name(cell)));
    app.say(&tf("Hint: {}, at {} and {}", "提示：{}，在{}和{}", &[&tile_name(app, tile), &a, &b]));
    app.sound("hint", 0);
    // On a board that pans, this brings the hint into view.
    if let Some(session) = app.session.as_mut().filter(|_| layout.can_zoom()) {
        (session.cursor, app.focus) = (Some(pair.cells()[0]), Some(GRID));
    }
}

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
