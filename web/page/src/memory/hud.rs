//! Memory's cards, clock, buttons and result.

use lianlian::Cell;
use lianlian::memory::{Content, Game, Mode, Players, Preview, Rule, Showing, Status};
use lianlian_formats::results::Outcome;

use super::{Token, players, review, setup, table};
use crate::app::App;
use crate::play::{self, Contents, Look, Mark};
use crate::screens::settings;
use crate::text::{t, tf};
use crate::themes::Art;
use crate::ui::{Icon, Node, button, el, primary, tool};

pub fn look(app: &App, game: &Game, art: &Art, cell: Cell) -> Look {
    let (card, mark) = match game.showing(cell, app.now) {
        Some(Showing::Up(card)) => (card, if game.held() == Some(cell) { Mark::Held } else { Mark::None }),
        Some(Showing::Matched(card, owner)) => {
            (card, Mark::Matched((game.settings().players != Players::Solo).then(|| Token::of(game, owner))))
        }
        _ => return Look::of(Contents::FaceDown),
    };
    Look { contents: Contents::Face(card.face.number(), art.card(card)), mark, slide: None }
}

pub fn meters(app: &App, game: &Game) -> Node {
    if game.settings().players != Players::Solo {
        return players::scores(app, game, &[game.player()]);
    }
    let time = match game.preview_left(app.now).filter(|_| game.status(app.now) == Status::Preview) {
        Some(left) => tf("Memorise: {} s", "记忆时间 {}秒", &[&left.div_ceil(1000)]),
        None => tf("Time {} s", "用时 {}秒", &[&(game.elapsed(app.now) / 1000)]),
    };
    el("div.meters").child(el("div.meter").attr("role", "timer").child(el("b").text(&time)))
}

pub fn tools(app: &App, game: &Game) -> Node {
    let (status, settings) = (game.status(app.now), game.settings());
    if status == Status::Preview {
        return el("div.tools").child(primary(t("Ready", "记好了"), table::dismiss_preview));
    }
    let can_pause = status == Status::Playing;
    let first = match settings.mode {
        // Until then Start is on the board, where it is easier to find.
        Mode::Classic if status == Status::Ready => None,
        Mode::Classic => {
            Some(tool(Icon::PLAY, t("Start", "开始游戏"), play::play_again).flag("disabled", !game.is_idle()))
        }
        _ => Some(tool(Icon::PAUSE, t("Pause", "暂停"), play::pause).state("aria-disabled", !can_pause)),
    };
    let under_way = matches!(status, Status::Playing | Status::Paused);
    el("div.tools")
        .maybe(first)
        .maybe(under_way.then(|| tool(Icon::FLAG, t("Give up", "放弃"), play::restart)))
        .maybe(
            matches!(settings.players, Players::Together(_))
                .then(|| tool(Icon::PEOPLE, t("Players", "玩家"), setup::choose_players)),
        )
}

pub fn goal(game: &Game) -> String {
    let settings = game.settings();
    let preview = match settings.preview {
        Preview::None => String::new(),
        Preview::Timed(length) => {
            tf("You get {} s to memorise the cards. ", "先给你 {} 秒记住位置。", &[&(length / 1000)])
        }
        _ => t("Memorise the cards, then find the pairs. ", "先记住位置，再找出每一对。").into(),
    };
    let rule = match (settings.players, settings.rule) {
        (Players::Solo, Rule::Rolling) => {
            t("On a miss, the new card stays up.", "翻错了，新翻的那张会留着。")
        }
        (Players::Solo, _) => t("Turn two cards at a time.", "每次翻两张。"),
        _ => t("Turn two cards. A pair earns another turn.", "轮流翻两张，配成一对可以再翻。"),
    };
    preview
        + rule
        + if matches!(settings.content, Content::Arithmetic(_)) {
            t(" Match each sum with its result.", "把算式和得数配成一对。")
        } else {
            ""
        }
}

pub fn menu(app: &App, game: &Game) -> Node {
    el("div.stack").maybe((game.settings().rule == Rule::TwoFlip).then(|| settings::miss_delay(app)))
}

/// The result's title, details and buttons.
pub fn ending(app: &App, game: &Game, outcome: &Outcome) -> (String, Node, Node) {
    let actions = el("div.actions").child(primary(t("Play again", "再来一局"), play::play_again));
    match game.review() {
        Some(review) => {
            (t("All pairs found!", "全部配对！").into(), review::view(app, review, outcome), actions)
        }
        None => {
            let others = matches!(game.settings().players, Players::Computer(_));
            let change = others.then(|| {
                button(t("Another opponent", "换个对手"), |app: &mut App| app.go("memory/opponents"))
            });
            (players::verdict(app, game), players::scores(app, game, &game.leaders()), actions.maybe(change))
        }
    }
}
