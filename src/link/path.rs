//! The line that joins two tiles.

use std::collections::VecDeque;

use super::occupancy::{MARGIN, bits, corridors, padded, span};
use super::{Board, Move, MoveError};
use crate::Cell;

/// A cell of the board or of its ring, which is row or column −1 and one past the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The row, from the top.
    pub row: i8,
    /// The column, from the left.
    pub col: i8,
}

/// A line through empty cells, as its ends and corners.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path(Vec<Point>);

impl Path {
    /// The two ends and the corners between them.
    pub fn points(&self) -> &[Point] {
        &self.0
    }

    /// The number of corners.
    pub fn turns(&self) -> usize {
        self.0.len() - 2
    }

    /// The path through padded places, less those that are no corner.
    fn through(places: &[(usize, usize)]) -> Self {
        let mut points: Vec<Point> = Vec::new();
        for &(row, col) in places {
            let point = Point { row: row as i8 - MARGIN as i8, col: col as i8 - MARGIN as i8 };
            if points.last() == Some(&point) {
                continue;
            }
            if let [.., before, _] = points[..]
                && (before.row == point.row || before.col == point.col)
            {
                points.pop();
            }
            points.push(point);
        }
        Self(points)
    }

    fn length(&self) -> u32 {
        let run = |ends: &[Point]| ends[0].row.abs_diff(ends[1].row) + ends[0].col.abs_diff(ends[1].col);
        self.0.windows(2).map(|ends| u32::from(run(ends))).sum()
    }
}

impl Board {
    /// The path from one tile to its twin with the fewest turns, then the fewest cells.
    pub fn path(&self, from: Cell, to: Cell) -> Result<Path, MoveError> {
        self.check(Move::new(from, to))?;
        let rows = &self.blocked.rows;
        let cols = &self.blocked.cols;
        let a = padded(from);
        let b = padded(to);
        let by_col = corridors(rows, span(rows[a.0], a.1) & span(rows[b.0], b.1), a.0, b.0);
        let by_row = corridors(cols, span(cols[a.1], a.0) & span(cols[b.1], b.0), a.1, b.1);
        let routes = bits(by_col)
            .map(|col| [a, (a.0, col), (b.0, col), b])
            .chain(bits(by_row).map(|row| [a, (row, a.1), (row, b.1), b]));
        let paths = routes.map(|places| Path::through(&places));
        paths.min_by_key(|path| (path.turns(), path.length())).ok_or(MoveError::NoPath)
    }

    /// The way between two cells with the fewest turns, however many. It shows why twins do not link.
    /// `None` if tiles and walls leave no way at all.
    pub fn detour(&self, from: Cell, to: Cell) -> Option<Path> {
        self.get(from).and(self.get(to)).filter(|_| from != to)?;
        let start = padded(from);
        let goal = padded(to);
        let mut came_from = vec![[None; 64]; 64];
        let mut corners = VecDeque::from([start]);
        while let Some(corner) = corners.pop_front() {
            for (down, right) in [(0, 1), (1, 0), (0, 63), (63, 0)] {
                let mut place = corner;
                loop {
                    place = ((place.0 + down) & 63, (place.1 + right) & 63);
                    if place == goal {
                        let back = std::iter::successors(Some(corner), |at| came_from[at.0][at.1]);
                        let mut places: Vec<_> = std::iter::once(goal).chain(back).collect();
                        places.reverse();
                        return Some(Path::through(&places));
                    }
                    if place == start || self.blocked.rows[place.0] >> place.1 & 1 == 1 {
                        break;
                    }
                    if came_from[place.0][place.1].is_none() {
                        came_from[place.0][place.1] = Some(corner);
                        corners.push_back(place);
                    }
                }
            }
        }
        None
    }
}
