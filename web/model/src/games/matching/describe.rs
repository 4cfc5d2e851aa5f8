//! What a game of Match shows.

use std::rc::Rc;

use lianlian::matching::{Board, Game, Side, Status};
use lianlian::{Cell, Face, Millis};
use lianlian_formats::games::StoredGame;
use lianlian_scene::layout::Shape;
use lianlian_scene::{Contents, Look, Mark, Picture, Piece, Pieces, Point};

use super::engine::Engine;
use crate::common::digest::digest;
use crate::decks::card_set::CardSet;
use crate::games::controls::{Command, Controls, Meters, Timer, Tool};
use crate::games::driver::DealInfo;

const LARGEST_TILE: f64 = 320.0;
/// Around the board, in tiles: room for the ring of a held one.
const MARGIN: f64 = 0.03;

pub(super) fn shape(rows: u8) -> Shape {
    Shape { is_wide: true, ..Shape::even(2, rows, MARGIN, LARGEST_TILE) }
}

pub(super) fn deal_info(game: &Game) -> DealInfo {
    let first = game.again();
    let fingerprint = digest(&first.save(0));
    let last_face = first.boards().iter().flat_map(Board::backs).max();
    DealInfo {
        ranking: game.ranking(),
        pairs: game.pairs(),
        faces: last_face.map_or(0, |face| face.number().into()),
        fingerprint,
        arrangement: fingerprint,
        shape: Rc::new(shape(rows(game))),
        pieces: Pieces::Tiles,
        fixed_deck: None,
        is_open_in_edition: false,
        suggested_deck: None,
        is_solo: true,
        can_pause: true,
        starts_at_once: false,
    }
}

pub(super) fn controls(game: &Game, time: Millis) -> Controls {
    Controls {
        meters: Meters {
            timer: Some(Timer::Stopwatch(game.elapsed(time) / 1000)),
            pairs_left: Some(game.pairs_left()),
            ..Meters::default()
        },
        tools: vec![
            Tool::new(Command::Pause, game.status() == Status::Playing),
            Tool::new(Command::Restart, true),
        ],
        ..Controls::default()
    }
}

/// After a miss its front and the right back stay marked, until another card is picked.
pub(super) fn looks(engine: &Engine, held: Option<(Face, Side)>, card_set: Option<&CardSet>) -> Vec<Look> {
    let game = engine.game();
    let missed = game.last_miss().map(|(front, _)| front);
    let answer = missed.filter(|&front| held.is_none_or(|(face, _)| face == front));
    let look = |cell: Cell| {
        let Some((face, side)) = game.board().and_then(|board| board.at(cell)) else {
            return Look::default();
        };
        let Some(card_set) = card_set else { return Look::of(Contents::FaceDown) };
        let mut picture = picture(face, side, card_set);
        let mut mark = Mark::None;
        if answer == Some(face) {
            picture = picture.revealed().clone();
            mark = Mark::RightAnswer;
        }
        if held == Some((face, side)) {
            mark = Mark::Held;
        }
        // A back may lie on two boards, and must not slide from one to the next.
        let copy = (engine.boards_cleared() as u16).wrapping_mul(2) + u16::from(side == Side::Back);
        Look { mark, ..Look::of(Contents::FaceUp(Piece { face: face.number(), copy, picture })) }
    };
    (0..rows(game)).flat_map(|row| [Cell::new(row, 0), Cell::new(row, 1)]).map(look).collect()
}

pub(super) fn picture(face: Face, side: Side, card_set: &CardSet) -> Picture {
    card_set.picture_of_side(usize::from(face.number()) - 1, face.number(), side == Side::Back)
}

/// Where this front and this back were dealt.
pub(super) fn cells(board: &Board, front: Face, back: Face) -> Option<[Cell; 2]> {
    Some([board.cell_of(front, Side::Front)?, board.cell_of(back, Side::Back)?])
}

pub(super) fn line(ends: [Cell; 2]) -> Vec<Point> {
    ends.map(|cell| Point { row: cell.row as i8, col: cell.col as i8 }).into()
}

/// Those of the largest board, so that tiles keep their size from one board to the next.
fn rows(game: &Game) -> u8 {
    game.boards().iter().map(Board::rows).max().unwrap_or(0)
}
