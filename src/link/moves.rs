//! Listing every legal move.
//!
//! A tile with no free neighbour can only leave with a twin beside it. So neighbours are compared
//! eight at a time, and paths are sought among the exposed tiles alone.

use super::occupancy::{MARGIN, bits, corridors, span, unpadded};
use super::{Board, Move};
use crate::Cell;

impl Board {
    /// Every legal move, sorted.
    pub fn moves(&self) -> Vec<Move> {
        let mut words: Vec<u64> = Vec::with_capacity(32);
        MoveLister::default().visit(self, |pair| {
            let [a, b] = pair.cells();
            words.push(u32::from_be_bytes([a.row, a.col, b.row, b.col]).into());
        });
        words.sort_unstable();
        let unpack = |[.., a, b, c, d]: [u8; 8]| Move::new(Cell::new(a, b), Cell::new(c, d));
        words.iter().map(|word| unpack(word.to_be_bytes())).collect()
    }
}

#[derive(Clone, Copy)]
struct Exposed {
    across: u64,
    along: u64,
    row: u8,
    col: u8,
    /// One more than the position of the last exposed tile of this face; 0 for none.
    previous: u16,
}

/// Keeps its buffer between boards.
pub(crate) struct MoveLister {
    exposed: Vec<Exposed>,
}

impl Default for MoveLister {
    fn default() -> Self {
        Self { exposed: Vec::with_capacity(MAX_EXPOSED_WITHOUT_GROWING) }
    }
}

const MAX_EXPOSED_WITHOUT_GROWING: usize = 96;

impl MoveLister {
    /// Replaces `moves` with the board's, in no particular order. Returns the steps it took.
    pub fn list(&mut self, board: &Board, moves: &mut Vec<Move>) -> u64 {
        moves.clear();
        self.visit(board, |pair| moves.push(pair))
    }

    #[inline]
    pub fn visit(&mut self, board: &Board, mut found: impl FnMut(Move)) -> u64 {
        let blocked = &board.blocked;
        let cols = board.cols();
        let mut latest = [0u16; 256];
        let mut steps = 16 + board.faces.len() as u64 / 8;
        self.exposed.clear();
        for (row, faces) in board.padded_rows().zip(board.faces.chunks_exact(usize::from(cols))) {
            for col in bits(board.thawed_in(row) & blocked.exposed(row)) {
                let latest = &mut latest[usize::from(faces[col - MARGIN])];
                let across = span(blocked.rows[row & 63], col);
                let along = span(blocked.cols[col & 63], row);
                let mut twin = *latest;
                self.exposed.push(Exposed { across, along, row: row as u8, col: col as u8, previous: twin });
                *latest = self.exposed.len() as u16;
                while let Some(other) = self.exposed.get(usize::from(twin).wrapping_sub(1)) {
                    let other_row = usize::from(other.row);
                    let other_col = usize::from(other.col);
                    if corridors(&blocked.rows, across & other.across, other_row, row) != 0
                        || corridors(&blocked.cols, along & other.along, other_col, col) != 0
                    {
                        found(Move::new(unpadded(other_row, other_col), unpadded(row, col)));
                    }
                    twin = other.previous;
                    steps += 1;
                }
            }
        }
        for distance in [1, usize::from(cols)] {
            equal_at_distance(&board.faces, distance, |index| {
                let a = Cell::at(index, cols);
                let b = Cell::at(index + distance, cols);
                if a.is_beside(b)
                    && !(blocked.is_exposed(a) && blocked.is_exposed(b))
                    && !board.ice.holds(Move::new(a, b))
                {
                    found(Move::new(a, b));
                }
            });
            // In a single column the two distances are one.
            if cols == 1 {
                break;
            }
        }
        steps + self.exposed.len() as u64
    }
}

/// Finds each index whose byte is not zero and equals the one `distance` further on.
#[inline]
fn equal_at_distance(bytes: &[u8], distance: usize, mut found: impl FnMut(usize)) {
    const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let nonzero = |word: u64| (((word & LOW) + LOW) | word) & !LOW;
    let (near, near_rest) = bytes[..bytes.len() - distance].as_chunks::<8>();
    let (far, far_rest) = bytes[distance..].as_chunks::<8>();
    for (word, (near, far)) in near.iter().zip(far).enumerate() {
        let near = u64::from_le_bytes(*near);
        let far = u64::from_le_bytes(*far);
        for bit in bits(nonzero(near) & !nonzero(near ^ far)) {
            found(word * 8 + bit / 8);
        }
    }
    for (offset, (near_byte, far_byte)) in near_rest.iter().zip(far_rest).enumerate() {
        if near_byte == far_byte && *near_byte != 0 {
            found(near.len() * 8 + offset);
        }
    }
}
