//! Putting a new game in place of the one on screen.

use lianlian_formats::any_game::{AnyGame, Phase};
use lianlian_formats::save::SavedGame;

use super::{Session, save, start, step_away};
use crate::app::App;
use crate::browser::{fresh_id, seed};
use crate::memory;
use crate::text::t;
use crate::ui::{button, card, el, paragraph, primary};

/// Puts a new game in its slot, and goes there. The game that it replaces can be taken back.
pub fn begin(app: &mut App, session: Session) {
    app.go(&session.saved.slot.clone());
    replace(app, session);
    save(app);
}

fn replace(app: &mut App, session: Session) {
    app.toast = None;
    step_away(app);
    let Some(old) = app.session.replace(session) else { return };
    app.store.remove_game(&old.saved.id);
    if old.game.phase(app.now) == Phase::Ready || old.outcome.is_some() {
        return;
    }
    if old.daily().is_some() {
        app.store.put_result(old.result(app.now));
    } else {
        let take_back = move |app: &mut App| {
            if let Some(new) = app.session.replace(Session::new(old.saved.clone(), old.game.clone())) {
                app.store.remove_game(&new.saved.id);
            }
            save(app);
        };
        app.offer(t("New game dealt.", "已重新发牌。"), t("Take back", "回到上一局"), take_back.into());
    }
}

/// Deals again, and waits for Start. A challenge keeps its board.
fn redeal(app: &mut App) {
    let Some(session) = &app.session else { return };
    let game = match &session.game {
        game if session.rival.is_some() => Some(game.again()),
        AnyGame::Link(game) => game.deal_again(seed()).ok().map(AnyGame::from),
        AnyGame::Memory(game) => memory::deal_again(app, game).map(AnyGame::from),
    };
    let game = game.unwrap_or_else(|| session.game.again());
    go_on_with(app, game);
}

fn go_on_with(app: &mut App, game: AnyGame) {
    let Some(session) = &app.session else { return };
    let saved = SavedGame { id: fresh_id(), ..session.saved.clone() };
    replace(app, Session::new(saved, game));
    (app.dialog, app.focus) = (None, Some(".panel button"));
    save(app);
}

pub fn play_again(app: &mut App) {
    redeal(app);
    start(app);
}

pub fn same_board_again(app: &mut App) {
    if let Some(game) = app.session.as_ref().map(|session| session.game.again()) {
        go_on_with(app, game);
        start(app);
    }
}

/// Asks first where it cannot be taken back, and in Memory, whose rules say so.
pub fn restart(app: &mut App) {
    let Some(session) = &app.session else { return };
    let under_way = !matches!(session.game.phase(app.now), Phase::Ready | Phase::Won | Phase::Lost);
    if !under_way || session.daily().is_none() && matches!(session.game, AnyGame::Link(_)) {
        return redeal(app);
    }
    app.dialog = Some(|app| {
        let daily = app.session.as_ref().and_then(Session::daily).is_some();
        let keep = primary(t("Keep playing", "继续玩"), |app: &mut App| app.dialog = None);
        card(t("Give up this game?", "放弃这一局？"))
            .maybe(daily.then(|| {
                paragraph(t(
                    "Only the first attempt counts toward your streak.",
                    "每日挑战只记录第一次的成绩。",
                ))
            }))
            .child(el("div.actions").child(keep).child(button(t("Yes, give up", "确定放弃"), redeal)))
    });
}
