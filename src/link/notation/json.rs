//! `{"rows": [[…]], "ring": true, "shift": "none", "ice": [[row, col]…]}`.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Number, Value};

use super::{Mark, NamedBoard, ReadError, brackets, cells};
use crate::Cell;
use crate::link::Shift;
use crate::link::board::checked_size;

#[derive(Deserialize)]
struct Written {
    rows: Vec<Vec<Number>>,
    ring: Option<bool>,
    shift: Option<String>,
    ice: Option<Value>,
}

/// Reads one JSON board, in which 0 is empty, −1 a wall and any positive number a face. `"ice"` lists the
/// `[row, col]` of frozen tiles, and other keys are ignored. A bare array of rows is a board too.
pub fn read_json(text: &str) -> Result<NamedBoard, ReadError> {
    let written = if text.trim_start().starts_with('[') {
        serde_json::from_str(text).map(|rows| Written { rows, ring: None, shift: None, ice: None })
    } else {
        serde_json::from_str(text)
    };
    let Written { rows, ring, shift, ice } = written.map_err(|error| {
        let message = error.to_string();
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        ReadError::Json {
            line: error.line(),
            problem: problem.replace("expected value", "this is no JSON value; write an empty cell as 0"),
        }
    })?;
    checked_size(rows.iter().map(Vec::len).max().unwrap_or(0), rows.len())?;
    let fault = |problem| ReadError::Json { line: 1, problem };
    let shift = shift
        .map_or(Ok(Shift::None), |name| name.parse::<Shift>())
        .map_err(|error| fault(error.to_string()))?;
    let mark = |number: Number| match whole(&number) {
        Some(0) => Ok(Mark::Empty),
        Some(-1) => Ok(Mark::Wall),
        Some(face @ 1..) => Ok(Mark::Face(face.to_string())),
        _ => Err(fault(format!(
            "{number} is no cell: 0 is empty, -1 a wall, and a face a positive whole number"
        ))),
    };
    let marks = rows.into_iter().map(|row| row.into_iter().map(mark).collect());
    let named = NamedBoard::new(marks.collect::<Result<_, _>>()?, ring.unwrap_or(true), shift)?;
    let ice = ice.as_ref().map_or(Some(Vec::new()), |ice| ice.as_array()?.iter().map(place).collect());
    let ice =
        ice.ok_or_else(|| fault("\"ice\" is a list of [row, col] on the board, counted from zero".into()))?;
    Ok(NamedBoard { board: named.board.with_ice(ice)?, ..named })
}

fn place(value: &Value) -> Option<Cell> {
    let coordinate = |value: &Value| u8::try_from(whole(value.as_number()?)?).ok();
    let [row, col] = &value.as_array()?[..] else { return None };
    Some(Cell::new(coordinate(row)?, coordinate(col)?))
}

/// Whether text is meant as JSON, sound or not, rather than as a grid. NumPy's rows and C's only begin alike.
pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|mark| !mark.is_whitespace());
    match [marks.next(), marks.next()] {
        [Some('{'), Some('"' | '\'' | '}')] | [Some('['), Some('{')] => true,
        [Some('['), Some('[')] => {
            serde_json::from_str::<IgnoredAny>(text).is_ok() || brackets::rows(&cells::lines(text)).is_none()
        }
        _ => false,
    }
}

/// Data tools write 7 as `7.0`.
fn whole(number: &Number) -> Option<i64> {
    let is_exact = |float: &f64| float.fract() == 0.0 && float.abs() < 1e15;
    number.as_i64().or_else(|| number.as_f64().filter(is_exact).map(|float| float as i64))
}
