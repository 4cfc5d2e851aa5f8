//! Playing a board that was typed or pasted.

use lianlian::link::{Game, Study};

use super::commands::no_shuffle;
use super::dealing::{RING, SHIFT, SLOT, fault, free_settings};
use crate::app::App;
use crate::browser::{self, seed};
use crate::play::{self, Session};
use crate::runtime::after;
use crate::store::Setting;
use crate::text::{t, tf};
use crate::ui::{Node, alert, button, el, field, note, primary, switch};

const ZERO_IS_FACE: Setting = Setting("link.zero-is-face", "off");
const MAX_LENGTH: usize = 1 << 20;

#[derive(Default)]
pub struct PastedBoard {
    text: String,
    problem: Option<String>,
    /// A board that was read but is not known to be winnable, with its faces' names.
    doubtful: Option<(Game, Vec<String>)>,
}

pub fn view(app: &App) -> Node {
    let typed = |app: &mut App, text| app.pasted = PastedBoard { text, ..PastedBoard::default() };
    let area = el("textarea.code")
        .attr("rows", "7")
        .attr("placeholder", "A B . C\nC # B A")
        .attr(".value", &app.pasted.text)
        .on_value(typed);
    let accept = |shuffled: bool| {
        move |app: &mut App| {
            let Some((game, names)) = app.pasted.doubtful.clone() else { return };
            match if shuffled { game.deal_again(seed()).ok() } else { Some(game) } {
                Some(game) => begin(app, game, names),
                None => app.pasted.problem = Some(no_shuffle().into()),
            }
        }
    };
    let actions = match app.pasted.doubtful {
        Some(_) => el("div.actions").children([
            primary(t("Shuffle it so it can be won", "洗成有解的再玩"), accept(true)),
            button(t("Play it as it is", "就这样玩"), accept(false)),
        ]),
        None => primary(t("Play this board", "玩这一盘"), read).flag("disabled", fault(app).is_some()),
    };
    el("div.stack")
        .child(field(t("Your board", "你的棋盘"), area))
        .child(note(t(
            "A row a line. A dot is empty, # is a wall, and anything else is a face.",
            "一行写一排。句点表示空位，# 表示墙，其余都是牌面。",
        )))
        .child(switch(app, t("0 is a face, not an empty cell", "0 是牌面，不是空位"), ZERO_IS_FACE))
        .maybe(app.pasted.problem.as_deref().map(alert))
        .child(actions)
}

fn read(app: &mut App) {
    let (store, text, visit) = (&app.store, app.pasted.text.clone(), app.visit);
    if text.len() > MAX_LENGTH {
        return app.pasted.problem = Some(problem("too-large", &[]));
    }
    after(
        browser::read_board(&text, store.is_on(RING), store.get(SHIFT), store.is_on(ZERO_IS_FACE)),
        move |app, answer| {
            let words = answer.map_or_else(|why| vec!["other".into(), why], |words| browser::strings(&words));
            let Some((kind, rest)) =
                words.split_first().filter(|_| app.visit == visit && app.pasted.text == text)
            else {
                return;
            };
            app.pasted.problem = (kind != "solvable").then(|| problem(kind, rest));
            let Some((Ok(read), names)) =
                rest.split_first().map(|(code, names)| (Game::load(code), names.to_vec()))
            else {
                return;
            };
            let mut game = Game::new(free_settings(app), read.board().clone());
            let mut study = Study::default();
            study.winnable = read.solution().map(|moves| (0, moves.to_vec()));
            game.advise(study);
            if kind == "solvable" {
                begin(app, game, names)
            } else {
                app.pasted.doubtful = Some((game, names))
            }
        },
    );
}

fn begin(app: &mut App, game: Game, names: Vec<String>) {
    let mut session = Session::in_slot(SLOT, game.into());
    // A board of plain numbers wears the theme; any other shows its own names.
    if (1..).zip(&names).any(|(number, name)| !name.is_empty() && name.parse() != Ok(number)) {
        session.saved.labels = names;
    }
    play::begin(app, session);
}

fn problem(kind: &str, details: &[String]) -> String {
    let (english, chinese) = match kind {
        "impossible" => return t("This board cannot be won.", "这一盘无解。").into(),
        "unknown" => return t("Can't tell whether this board can be won.", "算不出这一盘是否有解。").into(),
        "empty" => ("There are no tiles in it.", "里面没有牌。"),
        "ragged" => ("Line {} has {} cells, but the others have {}.", "第 {} 行有 {} 格，其他行是 {} 格。"),
        "too-large" => ("A board is at most 48 × 48, with 255 faces.", "棋盘最大 48 × 48，最多 255 种牌。"),
        "quote" => ("Line {}: a quotation mark is not closed.", "第 {} 行的引号没有闭合。"),
        "separators" => (
            "Line {} has only separators: write dots in it, or delete it.",
            "第 {} 行只有分隔符：请填上句点，或删掉这一行。",
        ),
        "odd" => ("“{}” has an odd number of tiles, so it cannot pair up.", "“{}”的张数是单数，配不成对。"),
        _ => ("This cannot be read: {}", "无法读取：{}"),
    };
    tf(english, chinese, &details.iter().map(|detail| detail as _).collect::<Vec<_>>())
}
