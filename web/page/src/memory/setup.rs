//! Choosing and dealing a game of Memory.

use lianlian::memory::{Content, Game, Players, Preview, Rule, Settings, Strength};

use super::players::{NAMES, default_name, strength_name};
use crate::app::App;
use crate::browser::{seed, today};
use crate::play::{self, Session};
use crate::store::Setting;
use crate::text::{t, tf};
use crate::ui::{Choices, Node, bound, card, choices, el, field, note, page, primary, select};

const SIZE: Setting = Setting("memory.size", "4x4");
const RULE: Setting = Setting("memory.rule", "two-flip");
const PREVIEW: Setting = Setting("memory.preview", "none");
const CONTENT: Setting = Setting("memory.content", "pictures");
const PLAYERS: Setting = Setting("together.players", "2");
const TOGETHER_SIZE: Setting = Setting("together.size", "4x3");
const STRENGTH: Setting = Setting("computer.strength", "forgetful");
const COMPUTER_SIZE: Setting = Setting("computer.size", "4x4");

const SIZES: [(u8, u8); 14] = [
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

pub fn deal_again(app: &App, game: &Game) -> Option<Game> {
    deal_with(app, game.settings())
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

fn begin(app: &mut App, mode: &str) {
    if let Some(game) = deal(app, mode) {
        app.dialog = None;
        play::begin(app, Session::in_slot(&format!("memory/{mode}"), game.into()));
    }
}

fn size(app: &App, setting: Setting) -> Node {
    let sizes = SIZES.iter().map(|(cols, rows)| (format!("{cols}x{rows}"), format!("{cols} × {rows}")));
    select(app, t("Size", "大小"), setting, sizes.collect())
}

pub fn view(app: &App) -> Node {
    let rules = choices(&[
        ("two-flip", t("Turn two at a time", "每次翻两张")),
        ("rolling", t("Rolling: the new card stays up", "连续翻：新牌留着")),
    ]);
    let mut previews =
        choices(&[("none", t("None", "不预览")), ("ready", t("Until I am ready", "记好为止"))]);
    previews.extend(
        [3, 5, 10, 20, 60].map(|seconds: u8| (seconds.to_string(), tf("{} seconds", "{} 秒", &[&seconds]))),
    );
    let contents = choices(&[
        ("pictures", t("Pictures", "图片")),
        ("numbers", t("Numbers", "数字")),
        ("1", t("Sums: +", "算术：加法")),
        ("2", t("Sums: + −", "算术：加减")),
        ("3", t("Sums: + − ×", "算术：加减乘")),
        ("4", t("Sums: + − × ÷", "算术：加减乘除")),
    ]);
    let form = el("section.card")
        .child(size(app, SIZE))
        .child(select(app, t("Cards", "牌面"), CONTENT, contents))
        .child(select(app, t("Rule", "规则"), RULE, rules))
        .child(select(app, t("Preview", "预览"), PREVIEW, previews))
        .child(primary(t("Deal", "发牌"), |app: &mut App| begin(app, "free")));
    page(t("Memory: free play", "数字配对 · 自由模式")).child(form)
}

pub fn opponents(app: &App) -> Node {
    let strengths: Choices = Strength::ALL
        .iter()
        .map(|&strength| (strength.name().into(), strength_name(strength).into()))
        .collect();
    let form = el("section.card")
        .child(select(app, t("Opponent", "对手"), STRENGTH, strengths))
        .child(size(app, COMPUTER_SIZE))
        .child(note(t(
            "The computer never peeks: it knows only the cards that you have both seen.",
            "电脑不会偷看，它只知道你们都见过的牌。",
        )))
        .child(primary(t("Deal", "发牌"), |app: &mut App| begin(app, "computer")));
    page(t("Against the computer", "人机对战")).child(form)
}

pub(super) fn choose_players(app: &mut App) {
    app.dialog = Some(|app| {
        let name = |player: usize| {
            let input = el("input").attr("maxlength", "20").attr("placeholder", default_name(player));
            field(&tf("Player {}", "玩家 {}", &[&(player + 1)]), bound(app, input, NAMES[player]))
        };
        let again = |app: &mut App| {
            begin(app, "together");
            play::start(app);
        };
        card(t("Players", "玩家"))
            .child(select(
                app,
                t("How many", "人数"),
                PLAYERS,
                choices(&[("2", "2"), ("3", "3"), ("4", "4")]),
            ))
            .child(el("div.stack").children((0..app.store.number(PLAYERS).min(4) as usize).map(name)))
            .child(size(app, TOGETHER_SIZE))
            .child(primary(t("New game", "新开一局"), again))
    });
}
