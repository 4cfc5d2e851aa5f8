//! The game on screen, and its life: opened, started, paused and saved.

use lianlian::{Cell, Date, Millis};
use lianlian_formats::any_game::{AnyGame, Phase};
use lianlian_formats::results::Outcome;
use lianlian_formats::save::SavedGame;

use super::Replay;
use crate::app::App;
use crate::browser::fresh_id;
use crate::store::Store;
use crate::text::t;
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
    /// The same for the same deal: it says which of a theme's pictures a small game of Memory gets.
    pub deal_number: usize,
    /// What the clock and the ghost last showed.
    seen: (Option<Phase>, Millis, Millis, usize),
}

impl Session {
    pub fn new(saved: SavedGame, game: AnyGame) -> Self {
        let (rival, link, seen) =
            (AnyGame::load(&saved.rival).ok(), link::Table::default(), Default::default());
        let deal_number = match &game {
            AnyGame::Memory(game) => game.again().save(0).bytes().map(usize::from).sum(),
            AnyGame::Link(_) => 0,
        };
        Self {
            saved,
            game,
            rival,
            deal_number,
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

    pub fn resume(saved: &SavedGame) -> Option<Self> {
        Some(Self::new(saved.clone(), AnyGame::load(&saved.code).ok()?))
    }

    pub fn in_slot(slot: &str, game: AnyGame) -> Self {
        Self::new(SavedGame { id: fresh_id(), slot: slot.into(), ..SavedGame::default() }, game)
    }

    /// The game that the board shows: a replay's frame, or the one being played.
    pub fn shown(&self) -> &AnyGame {
        self.replay.as_ref().map_or(&self.game, |replay| &replay.frame)
    }

    /// The result, as the game stands. Its id begins with the game's, which tells another tab that this is over.
    pub fn result(&self, now: Millis) -> Outcome {
        Outcome::of(&self.game, self.rival.is_some(), [&self.saved.id, "-", &fresh_id()].concat(), now)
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
    let resumed = app.store.game_in(slot).and_then(Session::resume);
    if let Some(session) = &resumed {
        Store::claim(&session.saved);
    }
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
        // A game that cannot be paused is saved as it stands. Writing it again would disturb another tab.
        if phase(app) == Some(Phase::Paused) {
            save(app);
        }
    }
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
