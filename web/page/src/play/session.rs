//! The game on screen, and its life: opened, started, paused, saved, restarted.

use lianlian::{Cell, Date, Millis};
use lianlian_formats::any_game::{AnyGame, Phase};
use lianlian_formats::results::Outcome;
use lianlian_formats::save::SavedGame;

use super::Replay;
use crate::app::App;
use crate::browser::{self, fresh_id};
use crate::text::t;
use crate::ui::{button, card, el, paragraph, primary};
use crate::{link, memory};

pub const GRID: &str = "[data-cell][tabindex='0']";

pub struct Session {
    /// Its `code` is as last saved.
    pub saved: SavedGame,
    pub game: AnyGame,
    pub rival: Option<AnyGame>,
    pub replay: Option<Replay>,
    /// Set once the end has been recorded.
    pub outcome: Option<Outcome>,
    /// The grid's one Tab stop.
    pub cursor: Option<Cell>,
    /// Where the mouse went down.
    pub pressed: Option<Cell>,
    /// The tile width that the player zoomed to.
    pub zoom: Option<f64>,
    pub link: link::Table,
    /// When the computer picks or a miss turns back.
    pub memory_wakes: Millis,
    /// What the clock and the ghost last showed.
    seen: (Option<Phase>, Millis, Millis, usize),
}

impl Session {
    pub fn new(saved: SavedGame, game: AnyGame) -> Self {
        let (rival, link, seen) =
            (AnyGame::load(&saved.rival).ok(), link::Table::default(), Default::default());
        Self {
            saved,
            game,
            rival,
            replay: None,
            outcome: None,
            cursor: None,
            pressed: None,
            zoom: None,
            link,
            memory_wakes: 0,
            seen,
        }
    }

    pub fn in_slot(slot: &str, game: AnyGame) -> Self {
        Self::new(SavedGame { id: fresh_id(), slot: slot.into(), ..SavedGame::default() }, game)
    }

    /// The game that the board shows: a replay's frame, or the one being played.
    pub fn shown(&self) -> &AnyGame {
        self.replay.as_ref().map_or(&self.game, |replay| &replay.frame)
    }

    pub fn daily(&self) -> Option<Date> {
        self.saved.slot.split_once("/daily/")?.1.parse().ok().map(Date::from_days)
    }

    pub fn rival_pairs(&self, now: Millis) -> Option<usize> {
        let started = self.game.elapsed(now) > 0;
        Some(self.rival.as_ref()?.pairs_by(self.game.elapsed(now)) * usize::from(started))
    }
}

pub fn phase(app: &App) -> Option<Phase> {
    Some(app.session.as_ref()?.game.phase(app.now))
}

/// Resumes the slot's game, or deals one.
pub fn open(app: &mut App, slot: &str) {
    let resumed = app
        .store
        .game_in(slot)
        .and_then(|saved| Some(Session::new(saved.clone(), AnyGame::load(&saved.code).ok()?)));
    let (game, mode) = slot.split_once('/').unwrap_or((slot, ""));
    let deal = || {
        if game == "link" {
            link::deal(app, mode).map(AnyGame::from)
        } else {
            memory::deal(app, mode).map(AnyGame::from)
        }
    };
    app.session = resumed.or_else(|| Some(Session::in_slot(slot, deal()?)));
    memory::schedule(app);
    if mode == "together" && phase(app) == Some(Phase::Ready) {
        start(app);
    }
}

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
    } else if old.daily().is_some() {
        app.store.put_result(Outcome::of(&old.game, false, fresh_id(), app.now));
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

pub fn save(app: &mut App) {
    let Some(session) = app.session.as_mut().filter(|session| !session.game.phase(app.now).is_over()) else {
        return;
    };
    (session.saved.code, session.saved.at) = (session.game.save(app.now), app.now);
    app.store.put_game(session.saved.clone());
}

/// Start, and Resume.
pub fn start(app: &mut App) {
    let Some(session) = &mut app.session else { return };
    session.replay = None;
    session.game.start(app.now);
    link::started(app);
    memory::schedule(app);
    app.focus = Some(if phase(app) == Some(Phase::Preview) { ".tools .primary" } else { GRID });
    app.sound("start", 0);
    save(app);
}

pub fn pause(app: &mut App) {
    step_away(app);
    app.focus = Some(".panel button");
}

/// The player has stopped looking: pause, where the game allows it.
pub fn step_away(app: &mut App) {
    super::notice_ending(app);
    if let Some(session) =
        app.session.as_mut().filter(|session| session.game.phase(app.now) == Phase::Playing)
    {
        session.game.pause(app.now);
        session.link.release();
        save(app);
    }
}

/// Deals again, and waits for Start. A challenge keeps its board.
pub fn redeal(app: &mut App) {
    let Some(session) = &app.session else { return };
    let game = match &session.game {
        game if session.rival.is_some() => Some(game.again()),
        AnyGame::Link(game) => link::deal_again(game).map(AnyGame::from),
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

pub fn tick(app: &mut App) -> bool {
    let moved = super::replay::tick(app) | link::tick(app) | memory::tick(app);
    let Some(session) = &mut app.session else { return moved };
    let countdown = match &session.game {
        AnyGame::Link(game) => game.time_left(app.now),
        AnyGame::Memory(game) => game.preview_left(app.now),
    };
    let seconds = (session.game.elapsed(app.now) / 1000, countdown.unwrap_or(0).div_ceil(1000));
    let seen =
        (Some(session.game.phase(app.now)), seconds.0, seconds.1, session.rival_pairs(app.now).unwrap_or(0));
    let before = std::mem::replace(&mut session.seen, seen);
    if seen.0 == Some(Phase::Playing) && (before.2, seen.2) == (11, 10) {
        app.say(t("Ten seconds left", "还剩十秒"));
        app.sound("warn", 0);
    }
    moved || before != seen
}

/// Another tab wrote to storage. If it went on with this very game, this tab follows, unless it is being
/// played too: then the two part ways.
pub fn follow_other_tab(app: &mut App, key: &str) {
    app.store.refresh(key);
    let Some(session) =
        app.session.as_mut().filter(|session| key.ends_with(&session.saved.id) && session.outcome.is_none())
    else {
        return;
    };
    let theirs = app.store.saved.games.iter().find(|game| game.id == session.saved.id);
    let in_use = session.game.phase(app.now) == Phase::Playing && !browser::document().hidden();
    match theirs.and_then(|saved| Some(Session::new(saved.clone(), AnyGame::load(&saved.code).ok()?))) {
        Some(followed) if !in_use => *session = followed,
        _ => session.saved.id = fresh_id(),
    }
}
