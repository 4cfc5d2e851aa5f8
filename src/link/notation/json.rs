//! `{"rows": [[…]], "ring": true, "shift": "none"}`.

use serde::Deserialize;

use super::{Mark, NamedBoard, ReadError};
use crate::link::Shift;
use crate::link::board::checked_size;

#[derive(Deserialize)]
struct Written {
    rows: Vec<Vec<i64>>,
    ring: Option<bool>,
    shift: Option<String>,
}

/// Reads one JSON board, in which 0 is empty, −1 a wall and any positive number a face. Other keys are
/// ignored. A bare array of rows is a board too.
pub fn read_json(text: &str) -> Result<NamedBoard, ReadError> {
    let written = if text.trim_start().starts_with('[') {
        serde_json::from_str(text).map(|rows| Written { rows, ring: None, shift: None })
    } else {
        serde_json::from_str(text)
    };
    let Written { rows, ring, shift } = written.map_err(|error| {
        let message = error.to_string();
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        ReadError::Json { line: error.line(), problem: problem.replace("i64", "a whole number") }
    })?;
    checked_size(rows.iter().map(Vec::len).max().unwrap_or(0), rows.len())?;
    let fault = |problem| ReadError::Json { line: 1, problem };
    let shift = shift
        .map_or(Ok(Shift::None), |name| name.parse::<Shift>())
        .map_err(|error| fault(error.to_string()))?;
    let mark = |number: i64| match number {
        0 => Ok(Mark::Empty),
        -1 => Ok(Mark::Wall),
        1.. => Ok(Mark::Face(number.to_string())),
        _ => Err(fault(format!("{number} is no cell: 0 is empty, -1 a wall, and a face is positive"))),
    };
    let marks = rows.into_iter().map(|row| row.into_iter().map(mark).collect());
    NamedBoard::new(marks.collect::<Result<_, _>>()?, ring.unwrap_or(true), shift)
}
