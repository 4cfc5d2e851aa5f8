//! What lies on the table besides the game: the held tile, hints, and what is still moving.

use lianlian::link::{Advice, Game, Hand, Help, Move, MoveError, Path, Pick, Tile};
use lianlian::{Cell, Millis};
use lianlian_formats::any_game::AnyGame;

use super::help::{self, Wanted};
use crate::app::App;
use crate::browser::seed;
use crate::play::{self, Layout};
use crate::store::Setting;
use crate::text::{t, tf};
use crate::themes::Art;

const PATH_TIME: Millis = 500;
/// Animating more tiles than this, as a large shuffle would, holds the page up.
const MOST_SLIDES: usize = 100;
const DETOUR_TIME: Millis = 1400;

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
    /// A few can show at once; each keeps its place until it ends.
    pub(super) traces: [Option<Trace>; 4],
    /// For each cell, where its tile stood before the last change.
    pub(super) came_from: Vec<Option<Cell>>,
    pub(super) odd_change: bool,
}

/// A line on the board: a pair's path with its tiles vanishing, or the detour that twins would need.
pub(super) struct Trace {
    pub key: u64,
    pub path: Option<Path>,
    pub ends: [Cell; 2],
    pub vanishing: Option<[Tile; 2]>,
    until: Millis,
}

impl Table {
    pub fn release(&mut self) {
        self.hand.release();
    }

    fn trace(&mut self, path: Option<Path>, ends: [Cell; 2], vanishing: Option<[Tile; 2]>, until: Millis) {
        let oldest = self.traces.iter_mut().min_by_key(|trace| trace.as_ref().map(|trace| trace.until));
        if let Some(place) = oldest {
            *place = Some(Trace { key: seed(), path, ends, vanishing, until });
        }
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
    let (before, tile) = (table.hand.held().map(|_| Before::of(game)), game.tile(cell));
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
            app.sound("match", combo);
            app.say(&tf(
                "{} linked. Pairs left: {}",
                "消除了{}，还剩 {} 对",
                &[&tile_name(app, tile), &left],
            ));
            before.iter().for_each(|before| changed(app, before));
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
            table.trace(detour, [held, cell], None, now + DETOUR_TIME);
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

/// As much of a position as animation needs.
pub(super) struct Before {
    board: lianlian::link::Board,
    tiles: Vec<(Tile, Cell)>,
}

impl Before {
    pub fn of(game: &Game) -> Self {
        let tiles = game.board().tiles().filter_map(|(cell, _)| Some((game.tile(cell)?, cell))).collect();
        Self { board: game.board().clone(), tiles }
    }
}

/// After every change of position in the game being played.
pub(super) fn changed(app: &mut App, before: &Before) {
    animate(app, before);
    let (now, notice) = (app.now, app.store.is_on(Setting::LOST_NOTICE));
    app.toast = None;
    let Some((game, table)) = parts(app) else { return };
    (table.hint, table.advice, table.revision) = (None, None, seed());
    table.told_lost &= game.solution().is_none();
    table.wanted = (notice && !table.told_lost && !game.board().is_cleared()).then_some(Wanted::Notice);
    table.hand.release();
    if game.is_stuck() {
        table.wanted = None;
        let stuck = Before::of(game);
        if game.shuffles_left() == Some(0)
            && game.board().tiles().count() < before.tiles.len()
            && game.shuffle(seed(), now).is_ok()
        {
            changed(app, &stuck);
            return app.tell(t(
                "No moves and no shuffles left: reshuffled for one star.",
                "无路可走，洗牌也用完了：扣一颗星，自动洗牌。",
            ));
        }
        app.focus = Some(".panel button");
    }
    play::save(app);
    help::consult(app);
}

pub fn show_change(app: &mut App, before: &Game) {
    animate(app, &Before::of(before));
    let Some((AnyGame::Link(game), layout)) =
        app.session.as_ref().map(|session| session.shown()).zip(Layout::of(app))
    else {
        return;
    };
    if let Some((_, pair)) = game.moves().last() {
        let [a, b] = pair.cells().map(|cell| layout.place_name(cell));
        app.say(&tf("{} with {}", "{}连{}", &[&a, &b]));
    }
}

/// Animation is derived from before and after, so it can never hold up input.
fn animate(app: &mut App, before: &Before) {
    let Some(session) = &mut app.session else { return };
    let AnyGame::Link(game) = session.shown() else { return };
    let mut places = vec![Vec::new(); 256];
    for &(tile, cell) in &before.tiles {
        places[usize::from(tile.face.number())].push((tile.copy, cell));
    }
    let origin = |tile: Tile| {
        places[usize::from(tile.face.number())].iter().find(|place| place.0 == tile.copy).map(|place| place.1)
    };
    let mut came_from: Vec<Option<Cell>> = game
        .board()
        .slots()
        .map(|(cell, _)| game.tile(cell).and_then(origin).filter(|&from| from != cell))
        .collect();
    if came_from.iter().flatten().count() > MOST_SLIDES {
        came_from.clear();
    }
    let taken = game.moves().last().filter(|_| game.board().tiles().count() < before.tiles.len());
    let table = &mut session.link;
    (table.came_from, table.odd_change) = (came_from, !table.odd_change);
    if let Some(ends) = taken.map(|(_, pair)| pair.cells()) {
        let [a, b] = ends.map(|end| before.tiles.iter().find(|tile| tile.1 == end).map(|tile| tile.0));
        table.trace(
            before.board.path(ends[0], ends[1]).ok(),
            ends,
            a.zip(b).map(Into::into),
            app.now + PATH_TIME,
        );
    }
}

pub fn tick(app: &mut App) -> bool {
    let now = app.now;
    let traces = app.session.iter_mut().flat_map(|session| &mut session.link.traces);
    traces.filter_map(|trace| trace.take_if(|trace| now >= trace.until)).count() > 0
}
