//! Choosing and dealing a game of Link.

use lianlian::link::{Clock, DealOptions, Difficulty, Game, Level, Preset, Settings, Shift};

use super::names::{difficulty_name, preset_name, shift_name};
use super::{journey, pasted};
use crate::app::App;
use crate::browser::{is_upright, seed, today};
use crate::play::{self, Session};
use crate::store::Setting;
use crate::text::{t, tf};
use crate::ui::{Node, alert, choices, el, number, page, primary, select, switch};

const BOARD: Setting = Setting("link.board", "shisen");
const COLUMNS: Setting = Setting("link.columns", "12");
const ROWS: Setting = Setting("link.rows", "8");
const FACES: Setting = Setting("link.faces", "24");
const DIFFICULTY: Setting = Setting("link.difficulty", "normal");
const CLOCK: Setting = Setting("link.clock", "up");
const SECONDS: Setting = Setting("link.seconds", "300");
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
    Some(Game::dealt(settings, settings.deal(seed())?.ok()?))
}

pub fn deal_again(game: &Game) -> Option<Game> {
    Some(Game::dealt(game.settings(), game.settings().deal_again(game.first_board(), seed()).ok()?))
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

fn free_game(app: &App) -> Option<Game> {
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
    } else if most == 0 || cols.max(rows) > lianlian::link::MAX_SIDE.into() {
        Some(t("A board is from 1 × 2 to 48 × 48.", "棋盘最小 1 × 2，最大 48 × 48。").into())
    } else {
        (!(1..=most).contains(&faces))
            .then(|| tf("This board takes 1 to {} faces.", "这个棋盘可以放 1 到 {} 种牌。", &[&most]))
    }
}

pub fn view(app: &App) -> Node {
    let (board, fault) = (app.store.get(BOARD), fault(app));
    let mut boards =
        choices(&Preset::ALL.iter().map(|&preset| (preset.name(), preset_name(preset))).collect::<Vec<_>>());
    boards.extend(choices(&[
        ("chinese", t("Chinese set with flowers, 18 × 8", "带花牌的麻将 18 × 8")),
        ("custom", t("Custom size", "自定义大小")),
        ("pasted", t("Paste a board", "粘贴棋盘")),
    ]));
    let shifts: Vec<_> = Shift::ALL.iter().map(|&shift| (shift.name(), shift_name(shift))).collect();
    let difficulties: Vec<_> =
        Difficulty::ALL.iter().map(|&difficulty| (difficulty.name(), difficulty_name(difficulty))).collect();
    let clocks = choices(&[
        ("up", t("Count up", "正计时")),
        ("down", t("Count down", "倒计时")),
        ("none", t("No clock", "不计时")),
    ]);
    let size = || {
        let sides = [
            number(app, t("Columns", "列数"), COLUMNS, "1", "48"),
            number(app, t("Rows", "行数"), ROWS, "1", "48"),
        ];
        el("div.stack").children(sides).child(number(
            app,
            t("Different faces", "牌的种类"),
            FACES,
            "1",
            "255",
        ))
    };
    let begin = |app: &mut App| {
        if let Some(game) = free_game(app) {
            play::begin(app, Session::in_slot(SLOT, game.into()));
        }
    };
    let form = el("section.card")
        .child(select(app, t("Board", "棋盘"), BOARD, boards))
        .maybe((board == "custom").then(size))
        .maybe(
            matches!(board, "custom" | "pasted")
                .then(|| switch(app, t("Paths may go around the board", "连线可以绕到棋盘外"), RING)),
        )
        .child(select(app, t("After a move, tiles", "消除后牌的移动"), SHIFT, choices(&shifts)))
        .maybe(
            (board != "pasted")
                .then(|| select(app, t("Difficulty", "难度"), DIFFICULTY, choices(&difficulties))),
        )
        .child(select(app, t("Clock", "计时"), CLOCK, clocks))
        .maybe(
            (app.store.get(CLOCK) == "down")
                .then(|| number(app, t("Seconds", "秒数"), SECONDS, "1", "1000000")),
        )
        .maybe(fault.as_deref().map(alert))
        .child(if board == "pasted" {
            pasted::view(app)
        } else {
            primary(t("Deal", "发牌"), begin).flag("disabled", fault.is_some())
        });
    page(t("Link: free play", "连连看 · 自由模式")).child(form)
}
