//! Dealing the game of Link that the address and the settings ask for.

use lianlian::link::{Clock, DealOptions, Game, Level, MAX_SIDE, Preset, Settings, Shift};

use super::journey;
use crate::app::App;
use crate::browser::{is_upright, seed, today};
use crate::play::{self, Session};
use crate::store::Setting;
use crate::text::{t, tf};

pub(super) const BOARD: Setting = Setting("link.board", "shisen");
pub(super) const COLUMNS: Setting = Setting("link.columns", "12");
pub(super) const ROWS: Setting = Setting("link.rows", "8");
pub(super) const FACES: Setting = Setting("link.faces", "24");
pub(super) const DIFFICULTY: Setting = Setting("link.difficulty", "normal");
pub(super) const CLOCK: Setting = Setting("link.clock", "up");
pub(super) const SECONDS: Setting = Setting("link.seconds", "300");
pub(super) const SHIFT: Setting = Setting("link.shift", "none");
pub(super) const RING: Setting = Setting("link.ring", "on");
pub(super) const SLOT: &str = "link/free";

/// A new game for the part of the address after `link/`.
pub fn deal(app: &App, mode: &str) -> Option<Game> {
    let settings = match mode.split_once('/').unwrap_or((mode, "")) {
        ("", _) => Settings::CLASSIC,
        ("journey", number) => {
            Settings::journey(Level::new(number.parse().ok()?).filter(|&level| journey::is_open(app, level))?)
        }
        ("daily", days) if days.parse() == Ok(today().days()) => Settings::daily(today()),
        ("free", "") => return free_game(app),
        _ => return None,
    };
    Game::deal(settings, seed()).ok()
}

/// A small game with no more than this many faces.
pub fn for_faces(app: &mut App, faces: usize) {
    let (cols, rows, faces) = [(6, 8, 12), (6, 6, 9), (4, 6, 6), (4, 4, 4), (3, 4, 3), (2, 4, 2)]
        .into_iter()
        .find(|size| size.2 <= faces)
        .unwrap_or((2, 2, 1));
    if let Ok(deal) = DealOptions::new(cols, rows, faces as u8).deal(seed()) {
        play::begin(app, Session::in_slot(SLOT, Game::dealt(Settings::free(Clock::CountUp), deal).into()));
    }
}

pub(super) fn free_settings(app: &App) -> Settings {
    let mut settings = Settings::free(match app.store.get(CLOCK) {
        "down" => Clock::Countdown(app.store.number(SECONDS).saturating_mul(1000)),
        "none" => Clock::None,
        _ => Clock::CountUp,
    });
    settings.flowers = app.store.get(BOARD) == "chinese";
    settings.difficulty = app.store.get(DIFFICULTY).parse().unwrap_or_default();
    settings
}

pub(super) fn free_game(app: &App) -> Option<Game> {
    let (store, settings) = (&app.store, free_settings(app));
    let shift: Shift = store.get(SHIFT).parse().unwrap_or_default();
    let options = match store.get(BOARD) {
        _ if fault(app).is_some() => return None,
        "custom" => DealOptions::new(
            store.number(COLUMNS) as usize,
            store.number(ROWS) as usize,
            store.number(FACES) as u8,
        )
        .ring(store.is_on(RING)),
        name => name.parse().unwrap_or(Preset::Shisen).options(),
    };
    // Dealt upright for an upright screen, a board needs no turning, and its tiles fall the way that was asked.
    let options = if shift == Shift::None || !is_upright() { options } else { options.upright() };
    Some(Game::dealt(settings, options.shift(shift).difficulty(settings.difficulty).deal(seed()).ok()?))
}

pub(super) fn fault(app: &App) -> Option<String> {
    let [cols, rows, faces, seconds] =
        [COLUMNS, ROWS, FACES, SECONDS].map(|setting| app.store.number(setting));
    let most = (cols.saturating_mul(rows) / 2).min(255);
    if app.store.get(CLOCK) == "down" && !(1..=1_000_000).contains(&seconds) {
        Some(t("The countdown is 1 to 1,000,000 seconds.", "倒计时应为 1 到 1000000 秒。").into())
    } else if app.store.get(BOARD) != "custom" {
        None
    } else if most == 0 || cols.max(rows) > MAX_SIDE.into() {
        Some(t("A board is from 1 × 2 to 48 × 48.", "棋盘最小 1 × 2，最大 48 × 48。").into())
    } else {
        (!(1..=most).contains(&faces))
            .then(|| tf("This board takes 1 to {} faces.", "这个棋盘可以放 1 到 {} 种牌。", &[&most]))
    }
}
