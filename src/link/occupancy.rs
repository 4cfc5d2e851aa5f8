//! Which cells block a path, as one bit mask a row and one a column.

use crate::Cell;

/// Cell (0, 0) is bit 2 of line 2. Line and bit 1 are the ring; 0 is always blocked, so every scan ends.
pub(crate) const MARGIN: usize = 2;

/// Indices are masked with 63, which spares the hot loops their bounds checks.
pub(crate) type Lines = [u64; 64];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Occupancy {
    pub rows: Lines,
    pub cols: Lines,
}

/// A cell's row and column in the masks.
#[inline]
pub(crate) fn padded(cell: Cell) -> (usize, usize) {
    ((usize::from(cell.row) + MARGIN) & 63, (usize::from(cell.col) + MARGIN) & 63)
}

#[inline]
pub(crate) fn unpadded(row: usize, col: usize) -> Cell {
    Cell::new((row - MARGIN) as u8, (col - MARGIN) as u8)
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// The bit `at` and the free bits on both sides of it.
#[inline]
pub(crate) fn span(line: u64, at: usize) -> u64 {
    let above = line & (!1 << at);
    let nearest_below = (line & ((1 << at) - 1) | 1).ilog2();
    (above & above.wrapping_neg()).wrapping_sub(2 << nearest_below)
}

/// Those bits of `open` that are free in every line strictly between two lines.
#[inline]
pub(crate) fn corridors(lines: &Lines, mut open: u64, one: usize, other: usize) -> u64 {
    let mut line = one.min(other) + 1;
    let end = one.max(other);
    while open != 0 && line < end {
        open &= !lines[line & 63];
        line += 1;
    }
    open
}

/// The blocked bits that a run along `line` from any of `seeds` ends at.
#[inline]
fn stops(line: u64, seeds: u64) -> u64 {
    let mut filled = seeds;
    let mut free = !line;
    for step in [1, 2, 4, 8, 16, 32] {
        filled |= free & (filled >> step);
        free &= free >> step;
    }
    ((!line).wrapping_add(seeds & !line) | seeds << 1 | filled >> 1) & line
}

impl Occupancy {
    pub fn empty(cols: u8, rows: u8, ring: bool) -> Self {
        let first = MARGIN - usize::from(ring);
        let lines = |count: u8, length: u8| {
            let with_ring = |cells: u8| usize::from(cells) + 2 * usize::from(ring);
            let mut lines = [!0; 64];
            lines[first..][..with_ring(count)].fill(!(((1 << with_ring(length)) - 1) << first));
            lines
        };
        Self { rows: lines(rows, cols), cols: lines(cols, rows) }
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        let (row, col) = padded(cell);
        self.rows[row] >> col & 1 == 1
    }

    #[inline]
    pub fn fill(&mut self, cell: Cell) {
        let (row, col) = padded(cell);
        self.rows[row] |= 1 << col;
        self.cols[col] |= 1 << row;
    }

    #[inline]
    pub fn free(&mut self, cell: Cell) {
        let (row, col) = padded(cell);
        self.rows[row] &= !(1 << col);
        self.cols[col] &= !(1 << row);
    }

    /// The cells of a padded row that have a free neighbour.
    #[inline]
    pub fn exposed(&self, row: usize) -> u64 {
        let line = self.rows[row & 63];
        !(self.rows[(row + 63) & 63] & self.rows[(row + 1) & 63] & line << 1 & line >> 1)
    }

    #[inline]
    pub fn is_exposed(&self, cell: Cell) -> bool {
        let (row, col) = padded(cell);
        self.exposed(row) >> col & 1 == 1
    }

    /// Whether a path of at most two turns joins two places, whatever stands on them.
    #[inline]
    pub fn links(&self, a: Cell, b: Cell) -> bool {
        let (a_row, a_col) = padded(a);
        let (b_row, b_col) = padded(b);
        let across = span(self.rows[a_row], a_col) & span(self.rows[b_row], b_col);
        let along = span(self.cols[a_col], a_row) & span(self.cols[b_col], b_row);
        corridors(&self.rows, across, a_row, b_row) | corridors(&self.cols, along, a_col, b_col) != 0
    }

    /// Row by row, the blocked cells that a path from `start` can end at.
    pub fn reach(&self, start: Cell) -> Lines {
        let (start_row, start_col) = padded(start);
        let mut touched = [0; 64];
        let first_across = span(self.rows[start_row], start_col);
        let first_along = span(self.cols[start_col], start_row);

        // Across, along, across.
        touched[start_row] = stops(self.rows[start_row], 1 << start_col);
        for step in [1, 63] {
            let mut row = start_row;
            let mut open = first_across;
            while open != 0 {
                row = (row + step) & 63;
                open &= !self.rows[row];
                touched[row] |= stops(self.rows[row], open);
            }
        }
        // Along, across, along.
        for (step, mut row) in
            [(1, first_along.trailing_zeros() as usize), (63, first_along.ilog2() as usize)]
        {
            let mut open = 0;
            loop {
                if first_along >> row & 1 == 1 {
                    open |= span(self.rows[row], start_col);
                } else if open == 0 {
                    break;
                }
                row = (row + step) & 63;
                touched[row] |= open & self.rows[row];
                open &= !self.rows[row];
            }
        }
        touched[start_row] &= !(1 << start_col);
        touched
    }
}
