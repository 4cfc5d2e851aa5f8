//! Rows in brackets, as Python, NumPy and C print a grid.

use super::cells::{self, Line};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// What the innermost brackets hold, if the lines are nothing but one grid of them.
pub(super) fn rows(lines: &[Line]) -> Option<Vec<Line>> {
    let mut rows = Vec::<Line>::new();
    let mut row = None::<Line>;
    // Each open bracket, by a number of its own; and the one that holds the rows.
    let mut open = Vec::new();
    let mut opened = 0;
    let mut holder = None;
    for (place, Line { number, text }) in lines.iter().enumerate() {
        let text = if place == 0 { without_declaration(text) } else { text };
        let text = text.split_once("dtype=").map_or(text.into(), |(before, _)| format!("{before})"));
        for character in text.chars().chain([' ']) {
            if OPENERS.contains(&character) {
                if row
                    .replace(Line { number: *number, text: String::new() })
                    .is_some_and(|outer| !is_glue(&outer.text))
                {
                    return None;
                }
                opened += 1;
                open.push(opened);
            } else if CLOSERS.contains(&character) {
                open.pop()?;
                let Some(row) = row.take() else { continue };
                let parent = open.last().copied();
                let has_own_line =
                    row.number == *number && rows.last().is_none_or(|last| last.number != row.number);
                if *holder.get_or_insert(parent) != parent || parent.is_none() && !has_own_line {
                    return None;
                }
                rows.push(as_grid_row(row)?);
            } else if let Some(row) = &mut row {
                row.text.push(character);
            } else if !is_glue(character.encode_utf8(&mut [0; 4])) {
                return None;
            }
        }
    }
    (open.is_empty() && !rows.is_empty()).then_some(rows)
}

pub(super) fn opens(line: &Line) -> bool {
    line.text.contains(OPENERS)
}

/// As in `{1` or `2]`.
pub(super) fn is_stray(name: &str) -> bool {
    name.chars().count() > 1
        && name.starts_with(OPENERS) != name.ends_with(CLOSERS)
        && name.contains(OPENERS) != name.contains(CLOSERS)
}

/// Drops `int board[2][3] =` and `np.array`.
fn without_declaration(line: &str) -> &str {
    let value =
        line.split_once('=').filter(|(name, _)| !name.starts_with(OPENERS) && !name.ends_with("dtype"));
    let value = value.map_or(line, |(_, value)| value.trim_start());
    value.split_once("array").filter(|(module, _)| !module.contains(OPENERS)).map_or(value, |(_, call)| call)
}

fn is_glue(text: &str) -> bool {
    text.chars().all(|character| " \t,;".contains(character))
}

/// `None` where the brackets may be faces, or part of a face's name.
fn as_grid_row(Line { number, text }: Line) -> Option<Line> {
    let text = text.trim();
    let text = if text.starts_with('\'') { text.replace('\'', "\"") } else { text.into() };
    match cells::has_parting(&text) {
        true => (!text.starts_with(cells::SEPARATORS)).then_some(Line { number, text }),
        false => text.parse::<u32>().is_ok().then(|| Line { number, text: format!("{text},") }),
    }
}
