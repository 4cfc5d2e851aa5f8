//! The lines along which a board's tiles slide, where that is along one axis.

use crate::Cell;
use crate::link::Board;
use crate::link::occupancy::bits;

/// The cells of each lane, from the end that its tiles pack to. A cell whose tile never slides has a lane to itself.
pub(super) fn of(board: &Board) -> Vec<Vec<Cell>> {
    let mut lanes = Vec::new();
    let mut covered = board.frame.walls.clone();
    for lane in &board.frame.lanes {
        let mut cells: Vec<Cell> = bits(lane.mask).map(|bit| lane.cell(bit as u32)).collect();
        if !lane.to_start {
            cells.reverse();
        }
        for &cell in cells.iter() {
            covered.fill(cell);
        }
        lanes.push(cells);
    }
    lanes.extend(board.cells().filter(|&cell| !covered.has(cell)).map(|cell| vec![cell]));
    lanes
}
