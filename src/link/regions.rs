//! The parts that walls cut a board into. Neither a path nor a sliding tile leaves its part.

use super::Board;
use super::occupancy::{Lines, bits, padded, unpadded};
use crate::Cell;

impl Board {
    /// The tiles of each part that has any.
    pub(super) fn regions(&self) -> Vec<Vec<Cell>> {
        let walls = &self.frame.walls.rows;
        let mut visited: Lines = *walls;
        let mut regions = Vec::new();
        for (start, _) in self.tiles() {
            let (mut region, mut edge): (Lines, _) = ([0; 64], vec![padded(start)]);
            while let Some((row, col)) = edge.pop() {
                if visited[row] >> col & 1 == 0 {
                    visited[row] |= 1 << col;
                    region[row] |= 1 << col;
                    edge.extend([(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]);
                }
            }
            let tiles_of =
                |row: usize| bits(region[row] & self.tiles_in(row)).map(move |col| unpadded(row, col));
            let tiles: Vec<Cell> = self.padded_rows().flat_map(tiles_of).collect();
            if !tiles.is_empty() {
                regions.push(tiles);
            }
        }
        regions
    }

    pub(super) fn has_walls(&self) -> bool {
        let inside = ((1 << self.cols()) - 1) << super::occupancy::MARGIN;
        self.padded_rows().any(|row| self.frame.walls.rows[row] & inside != 0)
    }

    /// False if walls seal an odd number of some face's tiles off from the rest.
    pub(super) fn regions_pair_up(&self) -> bool {
        let pairs_up = |region: &Vec<Cell>| {
            let mut odd = [false; 256];
            for &cell in region {
                odd[usize::from(self.faces[self.index(cell)])] ^= true;
            }
            !odd.contains(&true)
        };
        !self.has_walls() || self.regions().iter().all(pairs_up)
    }
}
