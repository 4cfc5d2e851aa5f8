//! Dealing the game of Memory that the address and the settings ask for.

use lianlian::memory::{Content, Game, Mode, Players, Preview, Rule, Settings};

use crate::app::App;
use crate::browser::{seed, today};
use crate::play::{self, Session};
use crate::store::Setting;

pub(super) const SIZE: Setting = Setting("memory.size", "4x4");
pub(super) const RULE: Setting = Setting("memory.rule", "two-flip");
pub(super) const PREVIEW: Setting = Setting("memory.preview", "none");
pub(super) const CONTENT: Setting = Setting("memory.content", "pictures");
pub(super) const PLAYERS: Setting = Setting("together.players", "2");
pub(super) const TOGETHER_SIZE: Setting = Setting("together.size", "4x3");
pub(super) const STRENGTH: Setting = Setting("computer.strength", "forgetful");
pub(super) const COMPUTER_SIZE: Setting = Setting("computer.size", "4x4");

pub(super) const SIZES: [(u8, u8); 14] = [
    (3, 2),
    (4, 2),
    (5, 2),
    (4, 3),
    (4, 4),
    (6, 3),
    (5, 4),
    (6, 4),
    (6, 5),
    (6, 6),
    (8, 5),
    (8, 6),
    (9, 6),
    (10, 6),
];

fn sized(app: &App, size: Setting, players: Players) -> Option<Settings> {
    let (cols, rows) = app.store.get(size).split_once('x')?;
    Some(Settings::free(cols.parse().ok()?, rows.parse().ok()?, players))
}

/// A new game for the part of the address after `memory/`.
pub fn deal(app: &App, mode: &str) -> Option<Game> {
    let store = &app.store;
    let settings = match mode.split_once('/').unwrap_or((mode, "")) {
        ("", _) => Settings::CLASSIC,
        ("daily", days) if days.parse() == Ok(today().days()) => Settings::daily(today()),
        ("together", "") => sized(app, TOGETHER_SIZE, Players::Together(store.number(PLAYERS) as u8))?,
        ("computer", "") => sized(app, COMPUTER_SIZE, Players::Computer(store.get(STRENGTH).parse().ok()?))?,
        ("free", "") => {
            let mut settings = sized(app, SIZE, Players::Solo)?;
            settings.rule = if store.get(RULE) == "rolling" { Rule::Rolling } else { Rule::TwoFlip };
            settings.preview = match store.get(PREVIEW) {
                "none" => Preview::None,
                seconds => seconds
                    .parse::<u8>()
                    .map_or(Preview::UntilDismissed, |seconds| Preview::Timed(u64::from(seconds) * 1000)),
            };
            settings.content = match store.get(CONTENT) {
                "numbers" => Content::Numbers,
                level => level.parse().map_or(Content::Pictures, Content::Arithmetic),
            };
            settings
        }
        _ => return None,
    };
    deal_with(app, settings)
}

/// A timed preview is a time limit too, and can be turned off.
fn deal_with(app: &App, mut settings: Settings) -> Option<Game> {
    if app.store.is_on(Setting::UNTIMED) && settings.preview != Preview::None {
        settings.preview = Preview::UntilDismissed;
    }
    Game::deal(settings, seed()).ok()
}

/// A daily game's preview goes by the setting as it now stands.
pub fn deal_again(app: &App, game: &Game) -> Option<Game> {
    let settings = game.settings();
    deal_with(app, if let Mode::Daily(date) = settings.mode { Settings::daily(date) } else { settings })
}

/// The largest game, up to Classic's size, with no more than this many faces.
pub fn for_faces(app: &mut App, faces: usize) {
    let (cols, rows) = SIZES
        .into_iter()
        .rfind(|&(cols, rows)| usize::from(cols * rows / 2) <= faces.min(10))
        .unwrap_or(SIZES[0]);
    if let Some(game) = deal_with(app, Settings::free(cols, rows, Players::Solo)) {
        play::begin(app, Session::in_slot("memory/free", game.into()));
    }
}

pub(super) fn begin(app: &mut App, mode: &str) {
    if let Some(game) = deal(app, mode) {
        app.dialog = None;
        play::begin(app, Session::in_slot(&format!("memory/{mode}"), game.into()));
    }
}
