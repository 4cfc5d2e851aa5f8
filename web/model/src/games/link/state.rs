//! A game of Link, with the held tile, the hint and the last line drawn.

use std::rc::Rc;

use lianlian::link::{Advice, Game, Hand, Mode, Move, Path, Settings, Shift, Slot, Tile};
use lianlian::{Cell, Millis};
use lianlian_formats::games::{StoredGame, face_count};
use lianlian_formats::ranking::{Ranking, Size};
use lianlian_formats::save::Extras;
use lianlian_scene::layout::Shape;
use lianlian_scene::{Picture, Pieces, Point, Spotlight, Trace};

use super::study::move_of;
use crate::common::digest::digest;
use crate::decks::card_set::{CardSet, PLAIN_MAHJONG};
use crate::decks::id::DeckId;
use crate::games::driver::DealInfo;
use crate::records::chapter::Chapter;

/// The width of a lane that never holds a tile, and of the ring, in tiles.
pub(super) const LANE: f64 = 0.36;
pub(super) const LARGEST_TILE: f64 = 104.0;
/// The sizes and faces of the Shisen-Sho presets.
const SHISEN_BOARDS: [(Size, usize); 4] =
    [(Size(14, 6), 21), (Size(18, 8), 36), (Size(24, 12), 36), (Size(30, 16), 36)];

/// Why the solver is being asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Hint,
    Solution,
    /// To speak up only if the game is lost.
    Warning,
}

/// The solver's work in progress.
#[derive(Clone, Copy)]
pub(super) struct SolverRequest {
    pub ticket: u64,
    /// Whether the board has changed since it was asked.
    pub is_stale: bool,
}

/// A veiled tile that shows its face, as the second of a miss.
#[derive(Clone, Copy)]
pub(super) struct LiftedVeil {
    pub cell: Cell,
    pub until: Millis,
}

pub(crate) struct LinkDriver {
    pub(crate) game: Game,
    pub(super) info: DealInfo,
    pub(super) hand: Hand,
    pub(super) lifted_veil: Option<LiftedVeil>,
    pub(super) hint: Option<Move>,
    pub(super) twins: bool,
    /// The held tile, if its twins were asked for.
    pub(super) peeked: Option<Cell>,
    pub(super) advice: Option<Advice>,
    pub(super) wanted: Option<Wanted>,
    pub(super) request: Option<SolverRequest>,
    /// Whether the player has been told that this line of play is lost.
    pub(super) told_lost: bool,
    /// Whether the countdown was short of ten seconds when it was last looked at.
    pub(super) is_urgent: bool,
    pub(super) trace: Option<Trace>,
    pub(super) spotlight: Option<Spotlight>,
    pub(super) serial: u64,
}

impl LinkDriver {
    pub fn new(game: Game) -> Self {
        let board = game.first_board();
        let fingerprint = digest(&Game::new(Settings::CLASSIC, board.clone()).deal_key());
        let info = DealInfo {
            ranking: game.ranking(),
            pairs: board.tiles().count() / 2,
            faces: face_count(board),
            fingerprint,
            arrangement: fingerprint,
            shape: Rc::new(shape(&game)),
            pieces: Pieces::Tiles,
            fixed_deck: game.settings().flowers.then_some(DeckId::Mahjong),
            is_open_in_edition: false,
            suggested_deck: suggested_deck(&game),
            is_solo: true,
            can_pause: true,
            starts_at_once: false,
        };
        Self::with_info(game, info)
    }

    pub fn resumed(game: Game, extras: Extras) -> Self {
        let hint = extras.hint.map(move_of);
        let hint = hint.filter(|pair| game.board().moves().contains(pair));
        let spotlight = hint.map(|pair| Spotlight { serial: 0, cells: pair.cells() });
        Self { hint, spotlight, twins: extras.twins, ..Self::new(game) }
    }

    pub(super) fn with_info(game: Game, info: DealInfo) -> Self {
        Self {
            game,
            info,
            hand: Hand::default(),
            lifted_veil: None,
            hint: None,
            twins: false,
            peeked: None,
            advice: None,
            wanted: None,
            request: None,
            told_lost: false,
            is_urgent: false,
            trace: None,
            spotlight: None,
            serial: 0,
        }
    }

    pub(super) fn picture(&self, tile: Tile, card_set: &CardSet) -> Picture {
        let index = usize::from(tile.face.number()) - 1;
        let is_flower = self.game.settings().flowers && index >= PLAIN_MAHJONG;
        card_set.picture(
            if is_flower { index + 2 * usize::from(tile.copy % 4) } else { index },
            tile.face.number(),
            tile.copy % 2 == 1,
        )
    }

    pub(super) fn draw_line(&mut self, ends: [Cell; 2], path: Option<&Path>, refused: bool) {
        self.serial += 1;
        let points = path.map(points_of).unwrap_or_default();
        self.trace = Some(Trace { serial: self.serial, ends, points, refused, gain: None, unveiled: None });
    }

    pub(super) fn bring_into_view(&mut self, pair: Move) {
        self.serial += 1;
        self.spotlight = Some(Spotlight { serial: self.serial, cells: pair.cells() });
    }

    /// After any change of position, what was said of the last one no longer holds.
    pub(super) fn forget_position(&mut self) {
        self.hint = None;
        self.advice = None;
        self.wanted = None;
        self.trace = None;
        self.spotlight = None;
        self.told_lost &= self.game.solution().is_none();
        self.hand.release();
        self.lifted_veil = None;
        if let Some(request) = &mut self.request {
            request.is_stale = true;
        }
    }
}

pub(super) fn points_of(path: &Path) -> Vec<Point> {
    path.points().iter().map(|point| Point { row: point.row, col: point.col }).collect()
}

fn suggested_deck(game: &Game) -> Option<DeckId> {
    match (game.settings().mode, game.ranking()) {
        (Mode::Journey(level), _) => Some(Chapter::of(level).deck()),
        (_, Ranking::FreeLink { size, faces, .. }) => {
            SHISEN_BOARDS.contains(&(size, faces)).then_some(DeckId::Mahjong)
        }
        _ => None,
    }
}

fn shape(game: &Game) -> Shape {
    let board = game.first_board();
    let has_ice = board.ice().next().is_some();
    let is_picture =
        matches!(game.settings().mode, Mode::Journey(_)) && (has_ice || game.first_veils().next().is_some());
    let mut cols = vec![LANE; board.cols().into()];
    let mut rows = vec![LANE; board.rows().into()];
    // Shifts, and shuffles among walls or ice, can bring a tile to any cell.
    let tiles_wander =
        has_ice || board.shift() != Shift::None || board.slots().any(|(_, slot)| slot == Slot::Wall);
    for (cell, _) in board.slots().filter(|&(_, slot)| tiles_wander || slot != Slot::Empty) {
        cols[usize::from(cell.col)] = 1.0;
        rows[usize::from(cell.row)] = 1.0;
    }
    let ring = [if board.ring() { LANE } else { 0.0 }];
    Shape {
        units: [cols, rows].map(|cells| [&ring[..], &cells, &ring].concat()),
        largest: LARGEST_TILE,
        is_wide: false,
        // Turning changes which way tiles slide, and lays a picture on its side.
        prefers_upright: is_picture || board.shift() != Shift::None,
    }
}
