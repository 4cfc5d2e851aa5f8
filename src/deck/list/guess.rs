//! Which separator a list uses.

use std::cmp::Reverse;

use unicode_segmentation::UnicodeSegmentation;

use super::header;
use super::rows::{self, COMMAS, Row, Rows};
use crate::deck::reading::Separator;
use crate::deck::script::{self, Script};

const SAMPLE_LINES: usize = 200;
pub const MAX_TITLES: usize = 5;
/// Where two fit as well, the earlier is the likelier: `5 - 3 = 2` is a sum and its result.
const CANDIDATES: [Separator; 6] = [
    Separator::Semicolon,
    Separator::Comma,
    Separator::Bar,
    Separator::Equals,
    Separator::Dash,
    Separator::Colon,
];

pub fn separator(text: &str) -> Separator {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES).collect();
    let sample = lines.join("\n");
    // Without its quotes, text that was cut short or has a stray one can still be judged.
    let fit = |separator| {
        let rows =
            Rows::read(&sample, 1, separator).or_else(|_| Rows::read(&sample.replace('"', ""), 1, separator));
        Some((Fit::of(&rows.ok()?.rows, &sample, separator)?, separator))
    };
    let best = CANDIDATES.into_iter().filter_map(fit).min_by_key(|&(fit, _)| Reverse(fit));
    let tabbed = lines.iter().filter(|line| line.contains('\t')).count();
    match best {
        // A tab that strayed into one field parts nothing.
        Some((fit, separator)) if 2 * tabbed < fit.parted => separator,
        _ if has_tabs(&sample) => Separator::Tab,
        _ => best.map_or_else(|| without_marks(&lines), |(_, separator)| separator),
    }
}

/// Whether the whole text is one run of Chinese characters or emoji, which may be meant one at a time.
pub fn is_run(text: &str) -> bool {
    let stands_alone = |one: &str| match Script::of_text(one) {
        Some(script) => script.is_unspaced(),
        None => {
            one.chars().any(|letter| letter >= '\u{2190}') && !one.contains(COMMAS) && !one.trim().is_empty()
        }
    };
    text.trim().graphemes(true).nth(1).is_some() && text.trim().graphemes(true).all(stands_alone)
}

/// Quizlet can put all cards on one line, parted by semicolons.
pub fn is_one_line_of_cards(text: &str) -> bool {
    let line = text.trim().trim_end_matches(';');
    let has_all = |mark: &str| line.split(';').all(|card| card.contains(mark));
    !line.contains(['\n', '"']) && line.contains(';') && ["\t", ",", " - ", "="].into_iter().any(has_all)
}

/// Tabs come from a spreadsheet, so few are enough.
fn has_tabs(sample: &str) -> bool {
    let Ok(Rows { rows, .. }) = Rows::read(sample, 1, Separator::Tab) else { return false };
    match &rows[..] {
        [only] => only.filled().count() == 2,
        rows => {
            let parted = rows.iter().filter(|row| row.is_parted()).count();
            parted > 0 && 4 * parted >= body(rows).len() || sample.lines().all(|line| line.ends_with('\t'))
        }
    }
}

/// The rows below any titles.
fn body(rows: &[Row]) -> &[Row] {
    &rows[rows.iter().take(MAX_TITLES + 1).position(Row::is_parted).unwrap_or(0)..]
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    parted: usize,
    /// Whether it is written as a program writes it, not as punctuation.
    is_bare: bool,
    /// How many rows have the commonest number of cells.
    even: usize,
}

impl Fit {
    /// `None` unless the rows look like a table.
    fn of(all: &[Row], sample: &str, separator: Separator) -> Option<Self> {
        let rows = body(all);
        let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
        let is_punctuation = matches!(separator, Separator::Comma | Separator::Semicolon);
        let mark = if separator == Separator::Comma { ',' } else { ';' };
        let bare =
            sample.lines().filter(|line| line.split(mark).nth(1).is_some_and(|next| !next.starts_with(' ')));
        let is_bare = !is_punctuation || 2 * bare.count() > rows.len();
        let width = |row: &Row| {
            row.cells.iter().skip(2).filter(|cell| !cell.starts_with(' ')).count() + row.cells.len().min(2)
        };
        let even = rows.iter().map(|one| count(&|row| width(row) == width(one))).max()?;
        let parted = count(&Row::is_parted);
        let is_plain = |row: &Row, column| !row.cell(column).contains(COMMAS);
        let is_bilingual =
            2 * count(&|row| is_plain(row, 0) && script::differ(row.cell(0), row.cell(1))) > rows.len();
        let is_table = match rows {
            _ if 2 * parted <= rows.len() => false,
            [only] => {
                let is_pair = only.filled().count() == 2 && all.len() == 1;
                is_pair && (!is_punctuation || is_bilingual || is_bare && sample.contains('"'))
            }
            _ if rows.iter().take(MAX_TITLES).any(header::is_header) || is_bilingual => true,
            _ if is_bare => 2 * even > rows.len(),
            _ => {
                3 * count(&|row| row.filled().count() == 2 && is_plain(row, 0) && is_plain(row, 1))
                    > 2 * rows.len()
            }
        };
        is_table.then_some(Self { parted, is_bare, even })
    }
}

fn without_marks(lines: &[&str]) -> Separator {
    let most = |test: fn(&str) -> bool| {
        2 * lines.iter().filter(|line| test(rows::without_ends(line))).count() > lines.len()
    };
    let is_pair = |line: &str| {
        rows::at_gap(line)
            .is_some_and(|(front, back)| !front.contains(COMMAS) && rows::at_gap(back).is_none())
    };
    let has_commas = lines.iter().any(|line| rows::unquoted(rows::without_ends(line)).contains(COMMAS));
    if most(is_pair) {
        Separator::Space
    } else if lines.len() > 1 && !has_commas && most(|line| rows::words(line).count() == 1) {
        // In a column of words, a line of two is a phrase.
        Separator::Lines
    } else {
        Separator::Words
    }
}
