//! What is settled when a game of Link is dealt.

use std::rc::Rc;

use lianlian::link::{Game, Mode, Settings, Shift, Slot};
use lianlian_formats::games::{StoredGame, face_count};
use lianlian_formats::ranking::{Ranking, Size};
use lianlian_scene::Pieces;
use lianlian_scene::layout::Shape;

use crate::common::digest::digest;
use crate::decks::id::DeckId;
use crate::games::driver::DealInfo;
use crate::records::chapter::Chapter;

/// The width of a lane that never holds a tile, and of the ring, in tiles.
pub(super) const LANE: f64 = 0.36;
pub(super) const LARGEST_TILE: f64 = 104.0;
/// The sizes and faces of the Shisen-Sho presets.
const SHISEN_BOARDS: [(Size, usize); 4] =
    [(Size(14, 6), 21), (Size(18, 8), 36), (Size(24, 12), 36), (Size(30, 16), 36)];

pub(super) fn deal_info(game: &Game) -> DealInfo {
    let board = game.first_board();
    let fingerprint = digest(&Game::new(Settings::CLASSIC, board.clone()).deal_key());
    DealInfo {
        ranking: game.ranking(),
        pairs: board.tiles().count() / 2,
        faces: face_count(board),
        fingerprint,
        arrangement: fingerprint,
        shape: Rc::new(shape(game)),
        pieces: Pieces::Tiles,
        fixed_deck: game.settings().flowers.then_some(DeckId::Mahjong),
        is_open_in_edition: false,
        suggested_deck: suggested_deck(game),
        is_solo: true,
        can_pause: true,
        starts_at_once: false,
    }
}

fn suggested_deck(game: &Game) -> Option<DeckId> {
    match (game.settings().mode, game.ranking()) {
        (Mode::Journey(level), _) => Some(Chapter::of(level).deck()),
        (_, ranking) => is_shisen(ranking).then_some(DeckId::Mahjong),
    }
}

pub fn is_shisen(ranking: Ranking) -> bool {
    matches!(ranking, Ranking::FreeLink { size, faces, .. } if SHISEN_BOARDS.contains(&(size, faces)))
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
        is_mirrored: false,
        // Turning changes which way tiles slide, and lays a picture on its side.
        prefers_upright: is_picture || board.shift() != Shift::None,
    }
}
