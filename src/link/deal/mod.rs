//! Deals that come with their solution.
//!
//! A game is played forward on blank tiles, and the pairs get their faces afterwards. That holds under
//! any shift. The output for a seed is frozen: `tests/deals.rs` pins it.

mod blank_play;
mod difficulty;
mod freezing;
mod naming;
mod options;
mod playout;

pub use difficulty::Difficulty;
pub use options::DealOptions;

use super::{Board, BoardError, Budget, Move, Slot};
use crate::Cell;
use crate::random::Random;
use blank_play::{BlankPlay, Stranded};
use difficulty::Style;

/// A board, and moves that clear it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The settled starting position.
    pub board: Board,
    /// Each move is given on the board as it then stands.
    pub solution: Vec<Move>,
    /// The cells of the tiles that lie face down, in reading order.
    pub veils: Vec<Cell>,
}

/// Why nothing could be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The size is out of range.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// There are no faces, or more faces than pairs.
    #[error("{faces} faces do not fit: this board has room for {pairs} pairs, and each face needs one")]
    Faces {
        /// The faces asked for.
        faces: u8,
        /// The pairs that fit.
        pairs: usize,
    },
    /// A face has an odd number of tiles, so no shuffle can help.
    #[error("a face has an odd number of tiles")]
    OddFace,
    /// The part of the board around this cell has an odd number of tiles.
    #[error("walls seal off an odd number of tiles around row {}, column {}", .0.row + 1, .0.col + 1)]
    SealedOff(Cell),
    /// Every attempt left tiles that no path could join. The cell is the one left most often.
    #[error("walls keep the tile at row {}, column {} from any partner in every order tried", .0.row + 1, .0.col + 1)]
    Stranded(Cell),
    /// Every attempt left tiles that no move could thaw, or reach past the ice.
    #[error("the ice keeps tiles from leaving in every order tried")]
    FrozenIn,
    /// A frozen tile needs a neighbour that leaves before it.
    #[error("{asked} tiles cannot be frozen in a deal that can be won: the most found was {most}")]
    TooMuchIce {
        /// The frozen tiles asked for.
        asked: usize,
        /// The most that any attempt could freeze.
        most: usize,
    },
}

/// How many moves of blank play are spent on walls before giving up.
const WORK_LIMIT: usize = 300_000;
/// How many deals are tried for one that takes all the ice.
const FREEZINGS: usize = 40;

impl Board {
    /// Deals this board's tiles again so that it can be won. They keep their places unless walls or ice
    /// make that impossible. The ice stays where it is.
    pub fn reshuffle(&self, seed: u64) -> Result<Deal, DealError> {
        self.redeal(Difficulty::Normal, seed)
    }

    pub(super) fn redeal(&self, difficulty: Difficulty, seed: u64) -> Result<Deal, DealError> {
        if !self.odd_faces().is_empty() {
            return Err(DealError::OddFace);
        }
        let counts = self.face_counts();
        let faces =
            (1..=255).flat_map(|face| std::iter::repeat_n(face, usize::from(counts[usize::from(face)] / 2)));
        Dealer::new(self.clone(), faces.collect(), Random::new(seed), Leeway::MoveTiles).deal(difficulty)
    }
}

/// What may change when tiles cannot be cleared from where they stand.
#[derive(Clone, Copy, PartialEq)]
enum Leeway {
    None,
    /// Which cell of an odd number is the empty one.
    MoveGap(Cell),
    MoveTiles,
}

struct Dealer {
    /// Where tiles stand, before settling. Their faces mean nothing.
    places: Board,
    /// One face number for each pair.
    faces: Vec<u8>,
    random: Random,
    leeway: Leeway,
    /// How many tiles are to be frozen.
    ice: usize,
    work_limit: usize,
}

impl Dealer {
    fn new(places: Board, faces: Vec<u8>, random: Random, leeway: Leeway) -> Self {
        Self { places, faces, random, leeway, ice: 0, work_limit: WORK_LIMIT }
    }

    /// The best of a few candidates for the difficulty.
    fn deal(&mut self, difficulty: Difficulty) -> Result<Deal, DealError> {
        let style = Style::of(difficulty);
        let first = self.lively_candidate(style)?;
        if difficulty == Difficulty::Normal {
            return Ok(first);
        }
        let mut budget = Budget::steps(difficulty::SELECTION_STEPS);
        let mut best = (difficulty.unfitness(&first.board, u64::MAX, &mut self.random, &mut budget), first);
        while let Some(to_beat) = best.0.filter(|&unfitness| unfitness > 0)
            && budget.spend(self.faces.len() as u64 * difficulty::STEPS_TO_DEAL_A_PAIR)
            && let Ok(deal) = self.lively_candidate(style)
        {
            let unfitness = difficulty.unfitness(&deal.board, to_beat, &mut self.random, &mut budget);
            if unfitness.is_some() {
                best = (unfitness, deal);
            }
        }
        Ok(best.1)
    }

    /// A candidate that opens with a choice of moves, where the layout allows one.
    fn lively_candidate(&mut self, style: Style) -> Result<Deal, DealError> {
        let wanted = (self.faces.len() / 4).min(4);
        let mut deal = self.candidate(style)?;
        for _ in 0..16 {
            if deal.board.moves().len() >= wanted {
                break;
            }
            let Ok(other) = self.candidate(style) else { break };
            deal = other;
        }
        Ok(deal)
    }

    fn candidate(&mut self, style: Style) -> Result<Deal, DealError> {
        if self.ice == 0 {
            return self.winnable(style);
        }
        let mut most = 0;
        for _ in 0..FREEZINGS {
            let mut deal = self.winnable(style)?;
            most = freezing::freeze(&mut deal.board, &deal.solution, self.ice, &mut self.random).max(most);
            if most >= self.ice {
                return Ok(deal);
            }
        }
        Err(DealError::TooMuchIce { asked: self.ice, most })
    }

    fn winnable(&mut self, style: Style) -> Result<Deal, DealError> {
        let mut strandings = vec![0u32; self.places.faces.len()];
        let attempts = (self.work_limit / self.faces.len().max(1)).min(3000);
        for attempt in 1..=attempts {
            let mut board = self.places.clone();
            board.settle();
            match BlankPlay::new(&board, style, &strandings).play(&mut self.random) {
                Ok(plan) => {
                    naming::name_pairs(&mut board, &plan.origins, &self.faces, style, &mut self.random);
                    return Ok(Deal { board, solution: plan.moves, veils: Vec::new() });
                }
                Err(Stranded(cells)) => {
                    for &cell in cells.iter() {
                        strandings[board.index(cell)] += 1;
                    }
                    match self.leeway {
                        Leeway::MoveGap(gap) if attempt % 8 == 0 => self.move_gap(gap, &cells),
                        Leeway::MoveTiles if attempt >= 16 => self.gather(board, &cells),
                        _ => {}
                    }
                }
            }
        }
        if !self.places.ice.is_none() {
            return Err(DealError::FrozenIn);
        }
        let worst = (0..strandings.len()).max_by_key(|&index| strandings[index]).unwrap_or(0);
        Err(DealError::Stranded(Cell::at(worst, self.places.cols())))
    }

    fn move_gap(&mut self, gap: Cell, stranded: &[Cell]) {
        if let Some(cell) = self.random.pick(stranded).filter(|&cell| self.places.face(cell).is_some()) {
            self.move_tile(cell, gap);
            self.leeway = Leeway::MoveGap(cell);
        }
    }

    /// Moves stranded tiles: each to where another can reach it, or else anywhere. One that is frozen stays, and
    /// gets a neighbour.
    fn gather(&mut self, settled: Board, stranded: &[Cell]) {
        self.places = settled;
        let mut stranded = stranded.to_vec();
        self.random.shuffle(&mut stranded);
        for pair in stranded.chunks_exact(2) {
            let places = &self.places;
            let [stays, moves] =
                if places.ice.has(pair[1]) { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
            let thawed = || places.tiles().map(|(cell, _)| cell).filter(|&cell| !places.ice.has(cell));
            let moves =
                if places.ice.has(moves) { self.random.pick(&Vec::from_iter(thawed())) } else { Some(moves) };
            let empty: Vec<Cell> =
                places.cells().filter(|&cell| places.get(cell) == Some(Slot::Empty)).collect();
            let helps = |&cell: &Cell| match places.ice.has(stays) {
                true => cell.is_beside(stays),
                false => places.frame.walls.links(cell, stays),
            };
            let near: Vec<Cell> = empty.iter().copied().filter(helps).collect();
            let choices = if near.is_empty() || self.random.percent(20) { empty } else { near };
            if let Some((moves, target)) = moves.zip(self.random.pick(&choices)) {
                self.move_tile(moves, target);
            }
        }
    }

    fn move_tile(&mut self, from: Cell, to: Cell) {
        let mut faces = self.places.faces.clone();
        faces.swap(self.places.index(from), self.places.index(to));
        self.places.load(&faces);
    }
}
