//! Players who take turns. Each has a colour and a shape, so that nobody needs to read.

use lianlian::memory::{Game, Players, Strength};

use crate::app::App;
use crate::store::Setting;
use crate::text::{t, tf};
use crate::ui::{Icon, Node, el, icon};

pub(super) const NAMES: [Setting; 4] =
    [Setting("name.1", ""), Setting("name.2", ""), Setting("name.3", ""), Setting("name.4", "")];

pub(super) fn default_name(player: usize) -> &'static str {
    [t("Star", "星星"), t("Heart", "爱心"), t("Moon", "月亮"), t("Tree", "小树")][player]
}

pub fn strength_name(strength: Strength) -> &'static str {
    match strength {
        Strength::Forgetful => t("Forgetful", "健忘"),
        Strength::Sharp => t("Sharp", "机灵"),
        _ => t("Perfect", "过目不忘"),
    }
}

fn against_computer(game: &Game) -> bool {
    matches!(game.settings().players, Players::Computer(_))
}

pub(super) fn name<'a>(app: &'a App, game: &Game, player: u8) -> &'a str {
    let player = usize::from(player);
    match app.store.get(NAMES[player]).trim() {
        _ if against_computer(game) => [t("You", "你"), t("Computer", "电脑")][player],
        "" => default_name(player),
        name => name,
    }
}

/// A player's colour and shape.
#[derive(Clone, Copy, PartialEq)]
pub struct Token {
    player: u8,
    computer: bool,
}

impl Token {
    pub(super) fn of(game: &Game, player: u8) -> Self {
        Self { player, computer: against_computer(game) && player == 1 }
    }

    pub fn view(self) -> Node {
        let shape = if self.computer {
            Icon::ROBOT
        } else {
            [Icon::STAR, Icon::HEART, Icon::MOON, Icon::TREE][usize::from(self.player)]
        };
        el("span.token")
            .attr("data-player", &self.player.to_string())
            .child(icon(shape).flag("data-solid", !self.computer))
    }
}

/// The player whose colour the table wears.
pub fn turn_colour(game: &Game) -> Option<u8> {
    (game.settings().players != Players::Solo).then(|| game.player())
}

pub(super) fn whose_turn(app: &App, game: &Game) -> String {
    if against_computer(game) && game.player() == 0 {
        return t("Your turn", "轮到你了").into();
    }
    tf("{}'s turn", "轮到{}了", &[&name(app, game, game.player())])
}

pub(super) fn scores(app: &App, game: &Game, current: &[u8]) -> Node {
    let seat = |player: u8| {
        el("li.seat")
            .attr("data-player", &player.to_string())
            .state("aria-current", current.contains(&player))
            .child(Token::of(game, player).view())
            .child(el("span.name").text(name(app, game, player)))
            .child(el("b").text(&game.pairs_of(player).to_string()))
    };
    el("ul.seats").children((0..game.settings().players.count()).map(seat))
}

pub(super) fn verdict(app: &App, game: &Game) -> String {
    match game.leaders()[..] {
        [0] if against_computer(game) => t("You win!", "你赢了！").into(),
        [winner] => tf("{} wins!", "{}赢了！", &[&name(app, game, winner)]),
        _ => t("A draw!", "平局！").into(),
    }
}
