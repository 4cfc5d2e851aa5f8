//! Finding out, within a budget, whether a game can still be won, and where it last could.

use super::position::Position;
use super::{Game, Step};
use crate::link::solver::{Beam, Expecting, Guide, Mender, decide};
use crate::link::{Budget, Move, Verdict};

/// The solver's work on a position, which can be done on another thread and handed back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Study {
    /// The [`Game::depth`] of the latest position found winnable, and its solution.
    pub winnable: Option<(usize, Vec<Move>)>,
    /// The least depth since then that was proved lost.
    pub lost_from: Option<usize>,
    /// Where the present position was not decided: the first move of the line that came nearest to clearing it.
    pub promising: Option<Move>,
}

/// With more tiles than this there are too many positions to prove one lost, so the steps go to repairs.
const PROVABLE_TILES: usize = 400;

impl Game {
    /// Repairs the last solution known, or else solves the present position. Failing that, it looks back for the
    /// last winnable one. Takes at most about three times `steps`.
    pub fn study(&self, steps: u64) -> Study {
        let line = &self.line[..=self.depth];
        let last_deal = line.iter().rposition(|position| position.step == Step::Deal).unwrap_or(0);
        let known = self.last_winnable().filter(|&depth| depth >= last_deal);
        let mut student = Student {
            line,
            known: known.and_then(|depth| Some((depth, line[depth].solution.clone()?))),
            first_open: known.map_or(last_deal, |depth| depth + 1),
            lost_from: None,
            promising: None,
            steps_left: steps.saturating_mul(3),
        };
        match self.board().tile_count() {
            ..=PROVABLE_TILES => student.prove_either_way(steps),
            _ => student.seek_solution(steps),
        }
        let any_move = || self.board().moves().first().copied();
        let promising = student.is_open(self.depth).then(|| student.promising.or_else(any_move)).flatten();
        let winnable = student.known.filter(|&(depth, _)| Some(depth) != known);
        Study { winnable, lost_from: student.lost_from, promising }
    }
}

struct Student<'a> {
    line: &'a [Position],
    /// The latest winnable position since the last shuffle, and its solution.
    known: Option<(usize, Vec<Move>)>,
    /// Positions before this one are winnable, or came before the last shuffle.
    first_open: usize,
    lost_from: Option<usize>,
    promising: Option<Move>,
    steps_left: u64,
}

impl Student<'_> {
    fn present(&self) -> usize {
        self.line.len() - 1
    }

    fn prove_either_way(&mut self, steps: u64) {
        self.repair(self.present(), steps / 64);
        self.decide(self.present(), steps / 2, Expecting::Either);
        self.decide(self.present(), 2 * steps, Expecting::Lost);
        self.look_back(steps / 16);
    }

    fn seek_solution(&mut self, steps: u64) {
        self.decide(self.present(), steps / 32, Expecting::Either);
        self.repair(self.present(), steps / 8);
        self.mend(self.present());
        self.repair(self.present(), self.steps_left);
        self.look_back(steps / 16);
    }

    /// Before a winnable position all are winnable, and after a lost one all are lost: so bisect.
    fn look_back(&mut self, steps_each: u64) {
        let mut end = self.lost_from.unwrap_or(self.present());
        while self.first_open < end && self.steps_left > 0 {
            let probe = self.first_open.midpoint(end);
            self.repair(probe, steps_each / 4);
            self.decide(probe, steps_each, Expecting::Either);
            if probe >= self.first_open {
                end = probe;
            }
        }
    }

    fn is_open(&self, depth: usize) -> bool {
        depth >= self.first_open && self.lost_from.is_none_or(|lost| depth < lost)
    }

    /// The last solution known, as it bears on a later position.
    fn guide(&self, depth: usize) -> Option<Guide> {
        let (known, solution) = self.known.as_ref()?;
        let mut guide = Guide::new(&self.line[*known].board, solution);
        for position in &self.line[known + 1..=depth] {
            if let Step::Link(pair) = position.step {
                guide.follow(pair);
            }
        }
        Some(guide)
    }

    fn mend(&mut self, depth: usize) {
        if self.is_open(depth)
            && let Some(guide) = self.guide(depth)
        {
            let mut budget = Budget::steps(self.steps_left);
            let found = Mender::new(guide).search(&mut budget);
            self.steps_left = budget.left();
            self.note(depth, found.map_or(Verdict::Unknown, Verdict::Solvable));
        }
    }

    fn repair(&mut self, depth: usize, steps: u64) {
        if !self.is_open(depth) {
            return;
        }
        let mut beam = self.guide(depth).map_or_else(|| Beam::new(&self.line[depth].board), Beam::guided);
        let allowed = steps.min(self.steps_left);
        let mut budget = Budget::steps(allowed);
        let found = beam.search(allowed, &mut budget);
        self.steps_left -= allowed - budget.left();
        if depth == self.present() {
            self.promising = beam.most_promising().or(self.promising);
        }
        self.note(depth, found.map_or(Verdict::Unknown, Verdict::Solvable));
    }

    fn decide(&mut self, depth: usize, steps: u64, expecting: Expecting) {
        if self.is_open(depth) {
            let allowed = steps.min(self.steps_left);
            let mut budget = Budget::steps(allowed);
            let verdict = decide(&self.line[depth].board, expecting, &mut budget);
            self.steps_left -= allowed - budget.left();
            self.note(depth, verdict);
        }
    }

    fn note(&mut self, depth: usize, verdict: Verdict) {
        match verdict {
            Verdict::Solvable(moves) => (self.known, self.first_open) = (Some((depth, moves)), depth + 1),
            Verdict::Impossible => self.lost_from = Some(depth),
            Verdict::Unknown => {}
        }
    }
}
