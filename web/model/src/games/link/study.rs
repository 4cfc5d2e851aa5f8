//! Between the engine's `Study` and the `Findings` that the worker sends.

use lianlian::Cell;
use lianlian::link::{Move, Study};

use crate::games::findings::{CellPair, Findings};

pub(super) fn cells_of(pair: Move) -> CellPair {
    let [from, to] = pair.cells();
    [from.row, from.col, to.row, to.col]
}

pub(super) fn move_of([from_row, from_col, to_row, to_col]: CellPair) -> Move {
    Move::new(Cell::new(from_row, from_col), Cell::new(to_row, to_col))
}

impl From<Study> for Findings {
    fn from(study: Study) -> Self {
        Self {
            winnable: study.winnable.map(|(depth, moves)| (depth, moves.into_iter().map(cells_of).collect())),
            lost_from: study.lost_from,
            promising: study.promising.map(cells_of),
        }
    }
}

impl From<Findings> for Study {
    fn from(findings: Findings) -> Self {
        let mut study = Self::default();
        study.winnable =
            findings.winnable.map(|(depth, moves)| (depth, moves.into_iter().map(move_of).collect()));
        study.lost_from = findings.lost_from;
        study.promising = findings.promising.map(move_of);
        study
    }
}
