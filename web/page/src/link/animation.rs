//! What is still moving on the board. It is derived from before and after, so it never holds up input.

use lianlian::link::{Board, Game, Path, Tile};
use lianlian::{Cell, Millis};
use lianlian_formats::any_game::AnyGame;

use crate::app::App;
use crate::browser::seed;
use crate::play::Layout;
use crate::text::tf;

const PATH_TIME: Millis = 500;
const DETOUR_TIME: Millis = 1400;
/// Animating more tiles than this, as a large shuffle would, holds the page up.
const MOST_SLIDES: usize = 100;

#[derive(Default)]
pub(super) struct Motion {
    /// A few can show at once; each keeps its place until it ends.
    pub traces: [Option<Trace>; 4],
    /// For each cell, where its tile stood before the last change.
    pub came_from: Vec<Option<Cell>>,
    pub odd_change: bool,
}

/// A line on the board: a pair's path with its tiles vanishing, or the detour that twins would need.
pub(super) struct Trace {
    pub key: u64,
    pub path: Option<Path>,
    pub ends: [Cell; 2],
    pub vanishing: Option<[Tile; 2]>,
    until: Millis,
}

impl Motion {
    pub fn show_detour(&mut self, detour: Option<Path>, ends: [Cell; 2], now: Millis) {
        self.trace(detour, ends, None, now + DETOUR_TIME);
    }

    fn trace(&mut self, path: Option<Path>, ends: [Cell; 2], vanishing: Option<[Tile; 2]>, until: Millis) {
        let oldest = self.traces.iter_mut().min_by_key(|trace| trace.as_ref().map(|trace| trace.until));
        if let Some(place) = oldest {
            *place = Some(Trace { key: seed(), path, ends, vanishing, until });
        }
    }
}

/// As much of a position as animation needs.
pub(super) struct Before {
    board: Board,
    tiles: Vec<(Tile, Cell)>,
}

impl Before {
    pub fn of(game: &Game) -> Self {
        let tiles = game.board().tiles().filter_map(|(cell, _)| Some((game.tile(cell)?, cell))).collect();
        Self { board: game.board().clone(), tiles }
    }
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

pub(super) fn animate(app: &mut App, before: &Before) {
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
    let motion = &mut session.link.motion;
    (motion.came_from, motion.odd_change) = (came_from, !motion.odd_change);
    if let Some(ends) = taken.map(|(_, pair)| pair.cells()) {
        let [a, b] = ends.map(|end| before.tiles.iter().find(|tile| tile.1 == end).map(|tile| tile.0));
        motion.trace(
            before.board.path(ends[0], ends[1]).ok(),
            ends,
            a.zip(b).map(Into::into),
            app.now + PATH_TIME,
        );
    }
}

pub fn tick(app: &mut App) -> bool {
    let now = app.now;
    let traces = app.session.iter_mut().flat_map(|session| &mut session.link.motion.traces);
    traces.filter_map(|trace| trace.take_if(|trace| now >= trace.until)).count() > 0
}
