//! Clearing a board of blank tiles, where any two that a path joins may leave.

use super::difficulty::Style;
use crate::Cell;
use crate::link::occupancy::{bits, padded, unpadded};
use crate::link::{Board, Move};
use crate::random::Random;

pub(super) struct Plan {
    pub moves: Vec<Move>,
    /// Where the tiles of each move stood at the start.
    pub origins: Vec<[Cell; 2]>,
}

/// The starting cells of the tiles that were left when no path joined any two.
pub(super) struct Stranded(pub Vec<Cell>);

/// How many tiles are tried in search of a pair with no flaw.
const TRIES: usize = 4;

pub(super) struct BlankPlay<'a> {
    start: &'a Board,
    style: Style,
    board: Board,
    /// The starting cell of the tile on each cell.
    origin: Vec<Cell>,
    /// How often each starting cell was stranded in earlier attempts. Such tiles leave when they can.
    strandings: &'a [u32],
    last: Option<Move>,
    exposed: Vec<Cell>,
    partners: Vec<Cell>,
}

impl<'a> BlankPlay<'a> {
    pub fn new(start: &'a Board, style: Style, strandings: &'a [u32]) -> Self {
        let board = start.clone();
        let origin = start.cells().collect();
        Self {
            start,
            style,
            board,
            origin,
            strandings,
            last: None,
            exposed: Vec::new(),
            partners: Vec::new(),
        }
    }

    pub fn play(mut self, random: &mut Random) -> Result<Plan, Stranded> {
        let pairs = self.start.tile_count() / 2;
        let mut plan = Plan { moves: Vec::with_capacity(pairs), origins: Vec::with_capacity(pairs) };
        let careful = self.strandings.iter().any(|&count| count > 0);
        for played in 0..pairs {
            let opening = played < self.style.opening_pairs.min(pairs / 3);
            let found = if careful { self.most_urgent_pair(random) } else { None };
            let found = found.or_else(|| self.stylish_pair(opening, random));
            let Some(pair) = found.or_else(|| self.any_pair(random)) else {
                return Err(Stranded(self.board.tiles().map(|(cell, _)| self.origin_of(cell)).collect()));
            };
            self.last = Some(pair);
            plan.moves.push(pair);
            plan.origins.push(pair.cells().map(|cell| self.origin_of(cell)));
            let origin = &mut self.origin;
            self.board.take(pair, |from, to| origin[to] = origin[from]);
        }
        Ok(plan)
    }

    fn origin_of(&self, cell: Cell) -> Cell {
        self.origin[self.board.index(cell)]
    }

    /// The least flawed of a few random pairs. An opening pair should link from the very start.
    fn stylish_pair(&mut self, opening: bool, random: &mut Random) -> Option<Move> {
        let avoid_opening = !opening && random.percent(self.style.burying);
        let dig = !opening && self.style.digging;
        let mut best: Option<(u8, Move)> = None;
        for _ in 0..TRIES {
            let uncovered = if dig { self.newly_uncovered(random) } else { None };
            let tile = uncovered.or_else(|| self.random_exposed(random))?;
            self.find_partners(tile);
            for _ in 0..self.partners.len().min(TRIES) {
                let partner = self.partners.swap_remove(random.below(self.partners.len()));
                let a = self.origin_of(tile);
                let b = self.origin_of(partner);
                let flaws = 2 * u8::from(a.is_beside(b))
                    + 3 * u8::from(opening && !self.start.blocked.links(a, b))
                    + u8::from(avoid_opening && self.start.blocked.links(a, b));
                if flaws == 0 {
                    return Some(Move::new(tile, partner));
                }
                if best.is_none_or(|(least, _)| flaws < least) {
                    best = Some((flaws, Move::new(tile, partner)));
                }
            }
        }
        let (flaws, pair) = best?;
        // With no ring, a full board can only open with neighbours.
        if opening && flaws >= 3 { self.neighbours(random).or(Some(pair)) } else { Some(pair) }
    }

    /// A tile beside one of the last move's.
    fn newly_uncovered(&self, random: &mut Random) -> Option<Cell> {
        let last = self.last?.cells();
        (0..2 * TRIES).find_map(|_| {
            let cell = last[random.below(2)].neighbours()[random.below(4)];
            (self.board.face(cell).is_some() && self.board.blocked.is_exposed(cell)).then_some(cell)
        })
    }

    fn neighbours(&self, random: &mut Random) -> Option<Move> {
        (0..TRIES).find_map(|_| {
            let a = Cell::at(random.below(self.origin.len()), self.board.cols());
            let b = a.neighbours()[random.below(4)];
            let pair = self.board.face(a).and(self.board.face(b)).map(|_| Move::new(a, b));
            pair.filter(|&pair| !self.board.ice.holds(pair))
        })
    }

    fn most_urgent_pair(&mut self, random: &mut Random) -> Option<Move> {
        let mut urgent: Vec<Cell> = self.board.tiles().map(|(cell, _)| cell).collect();
        urgent.retain(|&cell| self.urgency(cell) > 0);
        random.shuffle(&mut urgent);
        urgent.sort_by_cached_key(|&cell| std::cmp::Reverse(self.urgency(cell)));
        urgent.into_iter().find_map(|tile| {
            self.find_partners(tile);
            random.shuffle(&mut self.partners);
            // Always the most urgent partner would repeat the same mistake for ever.
            let considered = if random.percent(75) { self.partners.len() } else { 1 };
            let partner = self.partners.iter().take(considered).max_by_key(|&&cell| self.urgency(cell))?;
            Some(Move::new(tile, *partner))
        })
    }

    fn urgency(&self, cell: Cell) -> u32 {
        self.strandings[self.board.index(self.origin_of(cell))]
    }

    fn any_pair(&mut self, random: &mut Random) -> Option<Move> {
        let mut tiles: Vec<Cell> = self.board.tiles().map(|(cell, _)| cell).collect();
        random.shuffle(&mut tiles);
        tiles.into_iter().find_map(|tile| {
            self.find_partners(tile);
            Some(Move::new(tile, random.pick(&self.partners)?))
        })
    }

    fn random_exposed(&mut self, random: &mut Random) -> Option<Cell> {
        let board = &self.board;
        let exposed_in = |row: usize| board.thawed_in(row) & board.blocked.exposed(row);
        // Darts are cheaper than a list, until few tiles are left to hit.
        for _ in 0..8 {
            let cell = Cell::at(random.below(self.origin.len()), board.cols());
            let (row, col) = padded(cell);
            if exposed_in(row) >> col & 1 == 1 {
                return Some(cell);
            }
        }
        self.exposed.clear();
        for row in board.padded_rows() {
            self.exposed.extend(bits(exposed_in(row)).map(|col| unpadded(row, col)));
        }
        random.pick(&self.exposed)
    }

    fn find_partners(&mut self, tile: Cell) {
        self.partners.clear();
        if self.board.ice.has(tile) {
            return;
        }
        let reach = self.board.blocked.reach(tile);
        for row in self.board.padded_rows() {
            self.partners.extend(bits(reach[row] & self.board.thawed_in(row)).map(|col| unpadded(row, col)));
        }
    }
}
