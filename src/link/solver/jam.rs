//! Tiles that can never leave, where tiles slide along one axis.
//!
//! Suppose that every tile is jammed. A tile is let off if it could link to a twin in the best case: with only the
//! jammed tiles left in other lanes, and both at any places in their own lanes that they can reach. If some tiles
//! are never let off, none of them can be the first of them to leave, and the position is lost.

use crate::Cell;
use crate::link::Board;
use crate::link::occupancy::Occupancy;

#[derive(Clone, Copy)]
struct Tile {
    face: u8,
    lane: usize,
    place: usize,
}

struct Suspects<'a> {
    lanes: &'a [Vec<Cell>],
    /// For each lane, a bit for each place whose tile is still thought jammed.
    jammed: Vec<u64>,
    /// The walls, and the jammed tiles packed together.
    blocked: Occupancy,
    steps: u64,
}

/// Whether a settled position is jammed, and the steps that it took to tell.
pub(super) fn holds(board: &Board, lanes: &[Vec<Cell>]) -> (bool, u64) {
    let mut tiles = Vec::new();
    let mut jammed = vec![0; lanes.len()];
    for (lane, cells) in lanes.iter().enumerate() {
        let faces = cells.iter().map(|&cell| board.faces[board.index(cell)]);
        for (place, face) in faces.enumerate().filter(|&(_, face)| face != 0) {
            tiles.push(Tile { face, lane, place });
            jammed[lane] |= 1 << place;
        }
    }
    tiles.sort_by_key(|tile| tile.face);
    let mut suspects = Suspects { lanes, jammed, blocked: board.blocked.clone(), steps: tiles.len() as u64 };
    while suspects.let_some_off(&tiles) {}
    (suspects.jammed.iter().any(|&places| places != 0), suspects.steps)
}

impl<'a> Suspects<'a> {
    fn let_some_off(&mut self, tiles: &[Tile]) -> bool {
        let mut any = false;
        for twins in tiles.chunk_by(|a, b| a.face == b.face) {
            for (at, &a) in twins.iter().enumerate() {
                self.steps += (twins.len() - at) as u64 / 4;
                for &b in &twins[at + 1..] {
                    if (self.is_jammed(a) || self.is_jammed(b)) && self.may_link(a, b) {
                        self.let_off(a);
                        self.let_off(b);
                        any = true;
                    }
                }
            }
        }
        any
    }

    fn is_jammed(&self, tile: Tile) -> bool {
        self.jammed[tile.lane] >> tile.place & 1 == 1
    }

    fn let_off(&mut self, tile: Tile) {
        if self.is_jammed(tile) {
            self.jammed[tile.lane] ^= 1 << tile.place;
            self.blocked.free(self.lanes[tile.lane][self.jammed_before(tile.lane, 63)]);
        }
    }

    fn jammed_before(&self, lane: usize, place: usize) -> usize {
        (self.jammed[lane] & ((1 << place) - 1)).count_ones() as usize
    }

    /// The cells that a tile's lane must fill, beyond those of its jammed tiles, for it to stand at `place`.
    fn room_for(&self, tile: Tile, place: usize) -> &'a [Cell] {
        let all = self.jammed_before(tile.lane, 63);
        let behind = all - self.jammed_before(tile.lane, tile.place + 1);
        &self.lanes[tile.lane][all..=place + behind]
    }

    /// If they share a lane, `a` is ahead of `b`.
    fn may_link(&mut self, a: Tile, b: Tile) -> bool {
        for a_place in self.jammed_before(a.lane, a.place)..=a.place {
            for b_place in self.jammed_before(b.lane, b.place)..=b.place {
                if a.lane == b.lane {
                    let between =
                        self.jammed_before(a.lane, b.place) - self.jammed_before(a.lane, a.place + 1);
                    if b_place <= a_place + between || b_place - a_place > b.place - a.place {
                        continue;
                    }
                }
                let filled = self.room_for(a, a_place).iter().chain(self.room_for(b, b_place));
                for &cell in filled.clone() {
                    self.blocked.fill(cell);
                }
                let links = self.blocked.links(self.lanes[a.lane][a_place], self.lanes[b.lane][b_place]);
                for &cell in filled {
                    self.blocked.free(cell);
                }
                self.steps += 2;
                if links {
                    return true;
                }
            }
        }
        false
    }
}
