//! Undo, redo, shuffle, and the other help that needs no solver.

use lianlian::link::{Game, Help, Refusal};

use super::animation::Before;
use super::table::{changed, parts};
use crate::app::App;
use crate::browser::{fresh_id, seed};
use crate::play::{self, GRID};
use crate::text::t;

pub(super) fn no_shuffle() -> &'static str {
    t("Walls leave no shuffle that can be won.", "墙挡住了去路，怎么洗都无法通关。")
}

pub(super) fn explain(app: &mut App, refusal: &Refusal) {
    match refusal {
        Refusal::Shuffle(_) => app.tell(no_shuffle()),
        Refusal::RecordFull => {
            app.tell(t("This game is too long to take more help.", "这一局太长了，不能再用辅助。"))
        }
        _ => {}
    }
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
        Err(refusal) => explain(app, &refusal),
    }
}

pub fn undo(app: &mut App) {
    rewind(app, 1);
}

pub(super) fn rewind(app: &mut App, steps: usize) {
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
    // The loss stays on record, so this goes on as another game.
    if let Some(session) = &mut app.session
        && session.outcome.take().is_some()
    {
        session.saved.id = fresh_id();
    }
    (app.dialog, app.focus) = (None, Some(GRID));
    play::save(app);
}
