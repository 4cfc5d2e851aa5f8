//! What each board of a run is like. Saves deal them again from their number, so they stay as they are.

use crate::link::{Board, Deal, DealError, DealOptions, Shift, Slot};
use crate::random::Random;
use crate::{Cell, Face, Millis};

/// No board of a run has more.
pub const MOST_FACES: u8 = 30;

/// Columns and rows. The last fits a phone without panning.
const SIZES: [(u8, u8); 11] =
    [(4, 6), (5, 6), (6, 6), (6, 7), (6, 7), (6, 8), (7, 8), (7, 8), (8, 8), (8, 9), (8, 10)];
const SHIFTS: [Shift; 8] = {
    use Shift::{Centre, Corners, Down, Left, MeetVertical, ShearHorizontal, SplitVertical, Up};
    [Down, Left, SplitVertical, Up, MeetVertical, Corners, ShearHorizontal, Centre]
};
const PLAIN_BOARDS: usize = 2;
/// From this board on, each has veils besides what else it brings.
const ALWAYS_VEILED: usize = 10;

/// `index` counts from 0, here and below.
pub(super) fn deal(seed: u64, index: usize) -> Result<Deal, DealError> {
    options(index).deal(Random::for_part(seed, [index as u8, 0, 0]).seed())
}

/// What a pair adds to the countdown.
pub(super) fn bonus(index: usize) -> Millis {
    3_000u64.saturating_sub(200 * index as Millis).max(600)
}

/// After the plain boards a shift, walls, ice and veils take turns.
fn options(index: usize) -> DealOptions {
    let (cols, rows) = SIZES[index.min(SIZES.len() - 1)];
    let faces = (8 + 2 * index).min(MOST_FACES.into()) as u8;
    let tiles = usize::from(cols) * usize::from(rows);
    let full = DealOptions::new(cols.into(), rows.into(), faces);
    let Some(turn) = index.checked_sub(PLAIN_BOARDS) else { return full };
    let options = match turn % 4 {
        0 => full.shift(SHIFTS[turn / 4 % SHIFTS.len()]),
        1 => DealOptions::shaped(walled(cols, rows), faces),
        2 => full.ice(tiles / 8),
        _ => return full.veils(tiles / if index < ALWAYS_VEILED { 6 } else { 4 }),
    };
    options.veils(if index < ALWAYS_VEILED { 0 } else { tiles / 8 })
}

/// Four walls, one in from each corner.
fn walled(cols: u8, rows: u8) -> Board {
    let is_wall = |cell: Cell| [1, rows - 2].contains(&cell.row) && [1, cols - 2].contains(&cell.col);
    let tile = Face::new(1).map_or(Slot::Empty, Slot::Tile);
    Board::from_fn(cols, rows, true, Shift::None, |cell| if is_wall(cell) { Slot::Wall } else { tile })
}
