//! Mending a solution that the player has left, by simulated annealing over which tiles pair up. It finds solutions,
//! and proves nothing.
//!
//! A line is played until the board is stuck. Then a tile that left early is kept back instead, as the partner of a
//! stuck twin, and the line is played again from there. The change stays unless it got much less far.

use super::budget::Budget;
use super::guide::Guide;
use super::line::Line;
use super::located::{Located, Tile};
use crate::link::moves::MoveLister;
use crate::link::{Move, Shift};
use crate::random::Random;

/// The chance, in percent, of putting up with one more pair lost.
const TOLERANCE: u8 = 80;
/// In percent, the changes that pair two tiles which both left. They free nothing, but vary the line.
const SIDEWAYS: u8 = 5;
/// After so many draws any change will do.
const DRAWS: usize = 1000;
/// A random part of the worth of an unplanned move. An urgency is at most 1.
const NOISE: f32 = 0.5;
/// The pairs between two stored positions.
const STRIDE: usize = 64;

pub(crate) struct Mender {
    /// For each tile.
    urgencies: Vec<f32>,
    /// For each face, its tiles.
    twins: Vec<Vec<Tile>>,
    line: Line,
    /// The positions along the line, from its start, as far as they have been needed.
    stored: Vec<Located>,
    /// Where the line is stuck.
    end: Located,
    random: Random,
    lister: MoveLister,
    moves: Vec<Move>,
    /// Since they were last taken from the budget.
    steps: u64,
}

impl Mender {
    pub fn new(Guide { start, plans }: Guide) -> Self {
        let mut twins = vec![Vec::new(); 256];
        for (cell, face) in start.board.tiles() {
            twins[usize::from(face.number())].push(start.tile_on(cell) as Tile);
        }
        let planned = start.tiles().map(|tile| [tile, plans[tile].partner]);
        let mut pairs: Vec<[usize; 2]> = planned.filter(|[a, b]| a < b).collect();
        let due = |&[a, b]: &[usize; 2]| plans[a].urgency.min(plans[b].urgency);
        pairs.sort_by(|one, other| due(other).total_cmp(&due(one)));
        let start = Located::new(start, plans.len());
        Self {
            urgencies: plans.iter().map(|plan| plan.urgency).collect(),
            twins,
            line: Line::new(pairs.iter().map(|pair| pair.map(|tile| tile as Tile)).collect(), plans.len()),
            stored: vec![start.clone()],
            end: start,
            random: Random::new(1),
            lister: MoveLister::default(),
            moves: Vec::new(),
            steps: 0,
        }
    }

    pub fn search(mut self, budget: &mut Budget) -> Option<Vec<Move>> {
        let (mut line, mut position) = (self.line.clone(), self.end.clone());
        while budget.spend(std::mem::take(&mut self.steps)) {
            let shared = line.played;
            self.go_to(shared, &mut position);
            self.play_out(&mut line, &mut position);
            if line.is_solution() {
                self.go_to(0, &mut position);
                return Some(line.pairs.iter().map(|&pair| position.take(pair)).collect());
            }
            if (line.played..self.line.played).all(|_| self.random.percent(TOLERANCE)) {
                std::mem::swap(&mut self.line, &mut line);
                std::mem::swap(&mut self.end, &mut position);
                self.stored.truncate(shared / STRIDE + 1);
            }
            line.clone_from(&self.line);
            line.join(self.draw_change()?);
        }
        None
    }

    fn slides(&self) -> bool {
        self.end.board().shift() != Shift::None
    }

    fn steps_for(&self, pairs: usize) -> u64 {
        pairs as u64 * if self.slides() { 45 } else { 6 }
    }

    /// Sets up the position after so many pairs of the line.
    fn go_to(&mut self, played: usize, position: &mut Located) {
        let mut at = (played / STRIDE).min(self.stored.len() - 1) * STRIDE;
        position.copy_position(&self.stored[at / STRIDE]);
        self.steps += position.board().faces.len() as u64 / 8 + self.steps_for(played - at);
        while at < played {
            position.take(self.line.pairs[at]);
            at += 1;
            if at == self.stored.len() * STRIDE {
                self.stored.push(position.clone());
            }
        }
    }

    fn play_out(&mut self, line: &mut Line, position: &mut Located) {
        loop {
            while self.play_planned(line, position) {}
            let Some(pair) = self.best_unplanned(line, position) else { return };
            line.join(pair);
        }
    }

    /// Says whether any pair linked. Where tiles slide the order matters, so only the first that does is played.
    fn play_planned(&mut self, line: &mut Line, position: &mut Located) -> bool {
        let (before, slides) = (line.played, self.slides());
        let mut place = before;
        while place < line.pairs.len() && !(slides && line.played > before) {
            if position.links(line.pairs[place]) {
                position.take(line.pairs[place]);
                line.play(place);
            }
            place += 1;
        }
        self.steps += (place - before) as u64 + self.steps_for(line.played - before);
        line.played > before
    }

    /// Best are tiles that were due early, and those whose partners would keep them waiting.
    fn best_unplanned(&mut self, line: &Line, position: &Located) -> Option<[Tile; 2]> {
        self.steps += self.lister.list(position.board(), &mut self.moves);
        let urgency = |tile: Tile| self.urgencies[usize::from(tile)];
        let worth = |tile: Tile| urgency(tile) + (urgency(tile) - urgency(line.partner(tile))).abs();
        let rated = self.moves.iter().map(|&pair| {
            let [a, b] = position.tiles_of(pair);
            (worth(a) + worth(b) + NOISE * self.random.below(1000) as f32 / 1000.0, [a, b])
        });
        rated.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, pair)| pair)
    }

    /// A tile that left, more often late than early, and a twin for it other than its partner.
    fn draw_change(&mut self) -> Option<[Tile; 2]> {
        let played = &self.line.pairs[..self.line.played];
        let (start, end) = (&self.stored[0], &self.end);
        let (is_sideways, slides) = (self.random.percent(SIDEWAYS), self.slides());
        if played.is_empty() {
            return None;
        }
        let mut change = None;
        for _ in 0..DRAWS {
            self.steps += 8;
            let place = (0..3).map(|_| self.random.below(played.len())).max()?;
            let tile = played[place][self.random.below(2)];
            let face = start.board().face(start.cell(tile))?;
            let twin = self.random.pick(&self.twins[usize::from(face.number())])?;
            if played[place].contains(&twin) {
                continue;
            }
            change = Some([tile, twin]);
            // A tile that is kept back among sliding ones may end up anywhere.
            let would_leave = || if slides { end.is_exposed(twin) } else { end.links([tile, twin]) };
            let suits = if is_sideways { !end.has(twin) } else { end.has(twin) && would_leave() };
            if suits {
                break;
            }
        }
        change
    }
}
