//! Hints and the solution. The solver runs in a worker; the page never waits for it.

use lianlian::Cell;
use lianlian::link::{Advice, Help, Move, Status, Study};

use super::commands::explain;
use super::table::{parts, tile_name};
use crate::app::App;
use crate::browser::{self, seed};
use crate::play::{self, GRID, Layout};
use crate::runtime::after;
use crate::text::{t, tf};

/// Why the solver is being asked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Hint,
    Solution,
    /// To speak up only if the game is lost.
    Notice,
}

pub fn hint(app: &mut App) {
    want(app, Wanted::Hint);
}

pub(super) fn want(app: &mut App, wanted: Wanted) {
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
    let (code, asked) = ((!busy).then(|| game.save(now)), table.wanted != Some(Wanted::Notice));
    table.revision = if busy { table.revision } else { seed() };
    let revision = table.revision;
    if asked {
        app.tell(t("Thinking…", "正在思考…"));
    }
    let Some(code) = code else { return };
    app.studying = true;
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
    let mut study = Study::default();
    let [lost, winnable, cells @ ..] = &numbers[..] else { return study };
    let pair =
        |&[a, b, c, d]: &[usize; 4]| Move::new(Cell::new(a as u8, b as u8), Cell::new(c as u8, d as u8));
    let moves = cells.as_chunks().0.iter().map(pair).collect();
    study.lost_from = lost.checked_sub(1);
    study.winnable = winnable.checked_sub(1).map(|depth| (depth, moves));
    study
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
    if let Err(refusal) = game.use_help(help, now) {
        return explain(app, &refusal);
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
