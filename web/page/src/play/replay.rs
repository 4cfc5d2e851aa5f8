//! Watching a game go by: a friend's, or the solution.

use lianlian::Millis;
use lianlian_formats::any_game::AnyGame;

use crate::app::App;
use crate::link;
use crate::text::t;
use crate::ui::{Icon, Node, el, tool};

const PACE: Millis = 800;

pub struct Replay {
    whole: AnyGame,
    first: usize,
    pub frame: AnyGame,
    /// `None` while it is held.
    next_at: Option<Millis>,
}

/// Shows `whole` from frame `first`. The game being played waits, paused.
pub fn watch(app: &mut App, whole: AnyGame, first: usize) {
    super::step_away(app);
    if let Some((session, frame)) = app.session.as_mut().zip(whole.replay(first)) {
        session.replay = Some(Replay { whole, first, frame, next_at: Some(app.now + PACE) });
        (app.dialog, app.focus) = (None, Some(".tools button"));
    }
}

/// False at either end.
fn step(app: &mut App, by: isize) -> bool {
    let Some(replay) = app.session.as_mut().and_then(|session| session.replay.as_mut()) else { return false };
    replay.next_at = None;
    let number = replay.frame.frame().checked_add_signed(by).filter(|&number| number >= replay.first);
    let Some(frame) = number.and_then(|number| replay.whole.replay(number)) else { return false };
    if let AnyGame::Link(before) = std::mem::replace(&mut replay.frame, frame) {
        link::show_change(app, &before);
    }
    true
}

fn run(app: &mut App, running: bool) {
    if let Some(replay) = app.session.as_mut().and_then(|session| session.replay.as_mut()) {
        replay.next_at = running.then_some(app.now + PACE);
    }
}

pub fn tick(app: &mut App) -> bool {
    let due = app
        .session
        .as_ref()
        .and_then(|session| session.replay.as_ref()?.next_at)
        .is_some_and(|at| app.now >= at);
    if due && step(app, 1) {
        run(app, true);
    }
    due
}

pub fn tools(replay: &Replay) -> Node {
    let running = replay.next_at.is_some();
    let (picture, label) =
        if running { (Icon::PAUSE, t("Hold", "停住")) } else { (Icon::PLAY, t("Go on", "播放")) };
    let close = |app: &mut App| {
        if let Some(session) = &mut app.session {
            (session.replay, session.link, app.focus) = (None, link::Table::default(), Some(".panel button"));
        }
    };
    el("div.tools")
        .key(1)
        .child(tool(picture, label, move |app: &mut App| run(app, !running)))
        .child(tool(Icon::BACK, t("Previous", "上一步"), |app: &mut App| _ = step(app, -1)))
        .child(tool(Icon::NEXT, t("Next", "下一步"), |app: &mut App| _ = step(app, 1)))
        .child(tool(Icon::CLOSE, t("Close", "关闭"), close))
}
