//! How promising a position is, among those with as many tiles. The weights were fitted by coordinate
//! search on random 18 × 8 deals. They steer the search and cannot make a verdict wrong.

use crate::Cell;
use crate::link::moves::MoveLister;
use crate::link::occupancy::{bits, unpadded};
use crate::link::{Board, Shift};

const MOVE: i64 = 40;
/// Moves of different faces do not use each other up.
const FACE_WITH_A_MOVE: i64 = 90;
const EXPOSED_TILE: i64 = 12;
/// Finishing a face, rather than halving two, leaves more ways to pair.
const TWINS: i64 = 60;
const TWINS_NEARNESS: i64 = 6;
/// Sliding never brings together twins that stand in distant lanes.
const TWINS_LANES_APART: i64 = -6;
/// Emptying some rows lays others bare.
const UNEVEN_ROWS: i64 = 8;
/// Two last pairs on the diagonals of a square block each other until a slide parts them, if one ever does.
const CROSSED: i64 = -2000;
/// More twins than this say little, and cost quadratic time.
const TWINS_WEIGHED: usize = 3;

#[derive(Default)]
pub(super) struct Judge {
    lister: MoveLister,
}

impl Judge {
    /// Higher is better. `None` for a position that is stuck.
    pub fn promise(&mut self, board: &Board, steps: &mut u64) -> Option<u32> {
        let (mut promise, mut has_move) = (0, [false; 256]);
        *steps += self.lister.visit(board, |pair| {
            let face = usize::from(board.faces[board.index(pair.cells()[0])]);
            promise += MOVE + FACE_WITH_A_MOVE * i64::from(!std::mem::replace(&mut has_move[face], true));
        });
        if promise == 0 && !board.is_cleared() {
            return None;
        }
        use Shift::{Down, MeetVertical, ShearVertical, SplitVertical, Up};
        let vertical = matches!(board.shift(), Down | Up | SplitVertical | MeetVertical | ShearVertical);
        let (mut counts, mut latest) = ([0u16; 256], [[(0u8, 0u8); TWINS_WEIGHED]; 256]);
        let mut highest = 0;
        for row in board.padded_rows() {
            let tiles = board.tiles_in(row);
            let count = i64::from(tiles.count_ones());
            promise += EXPOSED_TILE * i64::from((tiles & board.blocked.exposed(row)).count_ones());
            promise += if vertical { 0 } else { UNEVEN_ROWS * count * count };
            *steps += count as u64;
            for cell in bits(tiles).map(|col| unpadded(row, col)) {
                let face = usize::from(board.faces[board.index(cell)]);
                let (lane, place) = if vertical { (cell.col, cell.row) } else { (cell.row, cell.col) };
                let earlier = usize::from(counts[face]);
                promise += TWINS * earlier as i64;
                for &(twin_lane, twin_place) in &latest[face][..earlier.min(TWINS_WEIGHED)] {
                    let (lanes, places) =
                        (i64::from(twin_lane.abs_diff(lane)), i64::from(twin_place.abs_diff(place)));
                    promise += TWINS_NEARNESS * (5 - lanes - places).max(0)
                        + if vertical { 0 } else { TWINS_LANES_APART * lanes };
                }
                latest[face][earlier % TWINS_WEIGHED] = (lane, place);
                counts[face] += 1;
                highest = highest.max(face);
            }
        }
        let is_last_pair = |face: usize| counts[face] == 2;
        for face in (1..=highest).filter(|&face| is_last_pair(face)) {
            let [a, b, _] = latest[face]
                .map(|(lane, place)| if vertical { Cell::new(place, lane) } else { Cell::new(lane, place) });
            if a.row.abs_diff(b.row) == 1 && a.col.abs_diff(b.col) == 1 {
                let [one, other] = [Cell::new(a.row, b.col), Cell::new(b.row, a.col)]
                    .map(|cell| board.faces[board.index(cell)]);
                promise += CROSSED * i64::from(one == other && is_last_pair(one.into()));
            }
        }
        Some((promise + (1 << 24)) as u32)
    }
}
