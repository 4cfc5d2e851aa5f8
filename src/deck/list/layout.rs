//! What people type around and between the cards: numbering, runs of tabs, and meanings that go on.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};

use super::guess::MAX_TITLES;
use super::rows::{Row, heading_in};
use crate::deck::reading::Separator;

/// Without `1.` or a bullet, in a list that was typed so throughout.
pub fn without_numbering(text: &str) -> Cow<'_, str> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty() && heading_in(line).is_none());
    let titles = lines().take(MAX_TITLES + 1).position(|line| after_number(line).is_some());
    let is_numbered = titles.is_some_and(|titles| {
        lines().count() > 2 * titles && lines().skip(titles).all(|line| after_number(line).is_some())
    });
    if !is_numbered {
        return text.into();
    }
    text.lines().map(|line| after_number(line).unwrap_or(line)).collect::<Vec<_>>().join("\n").into()
}

fn after_number(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let number = line.strip_prefix(['(', '（']).unwrap_or(line);
    let rest = match number.trim_start_matches(|digit: char| digit.is_ascii_digit()) {
        rest if rest != number => rest.strip_prefix(['.', ')', '）', '、', '．'])?,
        _ => line.strip_prefix(['•', '·', '◦', '▪']).or_else(|| {
            line.strip_prefix(['-', '*', '–']).filter(|rest| rest.starts_with(char::is_whitespace))
        })?,
    };
    // In `1.5` and `1. = first` the number is a word, and before two columns it is a column of its own.
    let is_apart = !rest.starts_with(|next: char| next.is_ascii_digit())
        && !rest.trim_start().starts_with(['=', ',', ';', ':', '-']);
    (is_apart && !(rest.starts_with('\t') && rest.trim().contains('\t'))).then(|| rest.trim_start())
}

/// Where tabs only line the words up, each row's two cells are its sides.
pub fn close_gaps(rows: &mut [Row]) -> bool {
    let filled =
        |row: &Row| (0..row.cells.len()).filter(|&column| !row.cell(column).is_empty()).collect::<Vec<_>>();
    let is_ragged = rows.iter().all(|row| row.filled().count() <= 2)
        && rows.iter().filter(|row| row.is_parted()).flat_map(filled).collect::<BTreeSet<_>>().len() > 2;
    if is_ragged {
        for row in rows {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
    is_ragged
}

/// Where blank lines part the cards, a line that has no separator goes on with the meaning above it.
pub fn join_run_ons(rows: &mut Vec<Row>) {
    let follows = |pair: &[Row]| pair[1].line == pair[0].line + 1;
    let first = rows.iter().position(Row::is_parted).unwrap_or(0);
    let later = || rows[first..].windows(2).filter(|pair| pair[1].is_parted());
    if later().next().is_none() || later().any(follows) {
        return;
    }
    let mut last_line = 0;
    rows.dedup_by(|row, card| {
        let goes_on =
            card.is_parted() && row.line == last_line.max(card.line) + 1 && heading_in(row.cell(0)).is_none();
        if let Some(meaning) = card.cells.last_mut().filter(|_| goes_on) {
            *meaning += &format!(" {}", row.cells.concat());
            last_line = row.line;
        }
        goes_on
    });
}

/// In `run,to go fast, to hurry` the second comma belongs to the meaning.
pub fn rejoin_prose(rows: &mut [Row], separator: &Separator) {
    let mark = match separator {
        Separator::Comma => ",",
        Separator::Semicolon => ";",
        _ => return,
    };
    let widths: HashSet<usize> =
        rows.iter().filter(|row| row.is_parted()).map(|row| row.cells.len()).collect();
    for row in rows.iter_mut().filter(|row| row.cells.len() > 2) {
        let is_spaced = |cell: &String| cell.starts_with(' ');
        if row.cells[2..].iter().all(is_spaced) && (widths.len() > 1 || !is_spaced(&row.cells[1])) {
            let meaning = row.cells.split_off(1).join(mark);
            row.cells.push(meaning);
        }
    }
}
