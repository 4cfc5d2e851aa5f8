//! Picking tiles, and what lies on the table besides the game: the held tile and the hint.

use lianlian::Cell;
use lianlian::link::{Advice, Game, Hand, Help, Move, MoveError, Pick, Tile};
use lianlian_formats::any_game::AnyGame;

use super::animation::{Before, Motion, animate};
use super::hints::{self, Wanted};
use crate::app::App;
use crate::browser::seed;
use crate::play;
use crate::store::Setting;
use crate::text::{t, tf};
use crate::themes::Art;

#[derive(Default)]
pub struct Table {
    pub(super) hand: Hand,
    /// Names the present position. The solver's answer to another is dropped.
    pub(super) revision: u64,
    pub(super) hint: Option<Move>,
    pub(super) advice: Option<Advice>,
    pub(super) wanted: Option<Wanted>,
    pub(super) twins: bool,
    /// Whether the player has been told that this line of play is lost.
    pub(super) told_lost: bool,
    pub(super) motion: Motion,
}

impl Table {
    pub fn release(&mut self) {
        self.hand.release();
    }
}

/// The game being played, unless a replay hides it.
pub(super) fn parts(app: &mut App) -> Option<(&mut Game, &mut Table)> {
    let session = app.session.as_mut().filter(|session| session.replay.is_none())?;
    if let AnyGame::Link(game) = &mut session.game { Some((game, &mut session.link)) } else { None }
}

pub(super) fn tile_name(app: &App, tile: Option<Tile>) -> String {
    app.session
        .as_ref()
        .zip(tile)
        .map(|(session, tile)| Art::of(app, session).tile(tile).name())
        .unwrap_or_default()
}

pub fn started(app: &mut App) {
    let (now, untimed) = (app.now, app.store.is_on(Setting::UNTIMED));
    if let Some((game, _)) = parts(app).filter(|_| untimed) {
        game.drop_clock(now);
    }
}

pub fn pick(app: &mut App, cell: Cell) {
    let (now, keep_second) = (app.now, app.store.is_on(Setting::KEEP_SECOND));
    let Some((game, table)) = parts(app) else { return };
    if table.hand.held().is_none() {
        table.hand = Hand::new(keep_second);
    }
    let (before, tile, depth) = (table.hand.held().map(|_| Before::of(game)), game.tile(cell), game.depth());
    match table.hand.pick(game, cell, now) {
        Pick::Held => {
            if table.twins && game.use_help(Help::Other, now).is_ok() {
                play::save(app);
            }
            app.sound("pick", 0);
            app.say(&tf("{} held", "已选中{}", &[&tile_name(app, tile)]));
        }
        Pick::Released => app.say(t("Let go", "已取消选择")),
        Pick::Linked(_) => {
            let (combo, left) = (game.combo().unwrap_or(1), game.board().tiles().count() / 2);
            let reshuffled = game.depth() > depth + 1;
            app.sound("match", combo);
            app.say(&tf(
                "{} linked. Pairs left: {}",
                "消除了{}，还剩 {} 对",
                &[&tile_name(app, tile), &left],
            ));
            before.iter().for_each(|before| changed(app, before));
            if reshuffled {
                app.tell(t(
                    "No moves and no shuffles left: reshuffled for one star.",
                    "无路可走，洗牌也用完了：扣一颗星，自动洗牌。",
                ));
            }
        }
        Pick::Missed(held, MoveError::NoPath) => {
            let detour = game.board().detour(held, cell);
            let why = match &detour {
                Some(path) => tf(
                    "That takes {} turns; two is the most.",
                    "要拐 {} 个弯，最多只能拐两个。",
                    &[&path.turns()],
                ),
                None => t("No open path joins them yet.", "这两张之间还没有通路。").into(),
            };
            table.motion.show_detour(detour, [held, cell], now);
            app.sound("miss", 0);
            app.tell(&why);
        }
        Pick::Missed(..) => {
            app.sound("miss", 0);
            app.say(t("Not the same", "两张不一样"));
        }
        _ => {}
    }
}

/// After every change of position in the game being played.
pub(super) fn changed(app: &mut App, before: &Before) {
    animate(app, before);
    let notice = app.store.is_on(Setting::LOST_NOTICE);
    app.toast = None;
    let Some((game, table)) = parts(app) else { return };
    (table.hint, table.advice, table.revision) = (None, None, seed());
    table.told_lost &= game.solution().is_none();
    table.wanted = (notice && !table.told_lost && !game.board().is_cleared()).then_some(Wanted::Notice);
    table.hand.release();
    if game.is_stuck() {
        table.wanted = None;
        app.focus = Some(".panel button");
    }
    play::save(app);
    hints::consult(app);
}
