//! Which separator a list uses.

use std::cmp::Reverse;

use unicode_segmentation::UnicodeSegmentation;

use super::header;
use super::rows::{self, COMMAS, Row, Rows};
use crate::deck::reading::{Note, Separator};
use crate::deck::script::{self, Script};

const SAMPLE_LINES: usize = 200;
pub const MAX_TITLES: usize = 5;
const CANDIDATES: [Separator; 7] = [
    Separator::Semicolon,
    Separator::Comma,
    Separator::Bar,
    Separator::Equals,
    Separator::Dash,
    Separator::Colon,
    Separator::Space,
];

/// The one that gives the most regular table, and any doubt about it.
pub fn separator(text: &str) -> (Separator, Option<Note>) {
    let is_listed =
        |line: &&str| !line.trim().is_empty() && (line.contains('\t') || rows::heading_in(line).is_none());
    let lines: Vec<&str> = text.lines().filter(is_listed).take(SAMPLE_LINES).collect();
    let sample = lines.join("\n");
    let mut trials: Vec<Trial> =
        CANDIDATES.into_iter().filter_map(|separator| Trial::of(&sample, separator)).collect();
    trials.sort_by_key(|trial| (Reverse((trial.parted, trial.weight)), trial.front_length));
    let tabbed = lines.iter().filter(|line| line.contains('\t')).count();
    match trials.split_first() {
        // A tab that strayed into one field parts nothing.
        best if best.is_none_or(|(best, _)| 2 * tabbed >= best.parted) && has_tabs(&sample) => {
            (Separator::Tab, None)
        }
        Some((best, others)) => {
            let rival = others
                .iter()
                .find(|other| other.parted == best.parted && other.last_front != best.last_front);
            (best.separator.clone(), rival.map(|rival| Note::MaybeSeparator(rival.separator.clone())))
        }
        None => without_backs(&lines),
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
    let Ok(Rows { rows, .. }) = Rows::read(sample, 1, &Separator::Tab) else { return false };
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

/// How well a separator fits.
struct Trial {
    separator: Separator,
    parted: usize,
    weight: Weight,
    /// Of all rows. A front is plainer than its meaning, so of two marks the earlier parts them.
    front_length: usize,
    /// Its letters and digits, which tell whether two trials differ in earnest.
    last_front: String,
}

/// How likely a mark, as it is written, is meant to part the sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    /// As in `big, large` and `0,5`.
    Punctuation,
    Possible,
    /// As in `cat - Katze`, and in CSV.
    Likely,
    /// A spreadsheet writes semicolons where commas are in the words.
    Likeliest,
}

impl Trial {
    /// `None` unless the rows look like a table.
    fn of(sample: &str, separator: Separator) -> Option<Self> {
        // Without its quotes, text that was cut short or has a stray one can still be judged.
        let read = |sample: &str| Rows::read(sample, 1, &separator);
        let all = read(sample).or_else(|_| read(&sample.replace('"', ""))).ok()?.rows;
        let rows = body(&all);
        let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
        let most = |test: &dyn Fn(&Row) -> bool| 2 * count(test) > rows.len();
        let is_plain = |row: &Row, column| !row.cell(column).contains(COMMAS);
        let is_bilingual = most(&|row| is_plain(row, 0) && script::differ(row.cell(0), row.cell(1)));
        let is_alone = rows.len() == 1;
        let is_table = match separator {
            _ if !most(&Row::is_parted) || is_alone && (all.len() > 1 || rows[0].filled().count() > 2) => {
                false
            }
            Separator::Space => most_lines(sample, is_pair_at_gap),
            Separator::Comma | Separator::Semicolon => {
                let is_bare = follows_mark(sample, &separator, |next| next != ' ');
                let is_pair = |row: &Row| row.filled().count() == 2 && is_plain(row, 0) && is_plain(row, 1);
                let is_regular = if is_bare { is_even(rows) } else { 3 * count(&is_pair) > 2 * rows.len() };
                let has_header = rows.iter().take(MAX_TITLES).any(header::is_header);
                is_bilingual
                    || if is_alone { is_bare && sample.contains('"') } else { has_header || is_regular }
            }
            _ => is_even(rows),
        };
        // Any space parts a line once that is the separator, so only a telling one counts here.
        let at_gaps = || sample.lines().filter(|line| is_pair_at_gap(line)).count();
        let parted = if separator == Separator::Space { at_gaps() } else { count(&Row::is_parted) };
        let last_front = rows.iter().rfind(|row| row.is_parted())?.cell(0);
        is_table.then(|| Self {
            parted,
            weight: weight(sample, &separator),
            front_length: rows.iter().map(|row| row.cell(0).len()).sum(),
            last_front: last_front.chars().filter(|letter| letter.is_alphanumeric()).collect(),
            separator,
        })
    }
}

fn weight(sample: &str, separator: &Separator) -> Weight {
    let is_spaced = |marks: &[&str]| most_lines(sample, |line| marks.iter().any(|mark| line.contains(mark)));
    let is_bare = || follows_mark(sample, separator, |next| next != ' ' && !next.is_ascii_digit());
    match separator {
        Separator::Semicolon if follows_mark(sample, separator, |next| next != ' ') => Weight::Likeliest,
        Separator::Comma if is_bare() => Weight::Likely,
        Separator::Comma | Separator::Semicolon => Weight::Punctuation,
        Separator::Bar => Weight::Likely,
        Separator::Equals if is_spaced(&[" = "]) => Weight::Likely,
        // `5 - 3 = 2` is a sum and its result.
        Separator::Dash if is_spaced(&[" - ", " – ", " — "]) && !is_spaced(&[" = "]) => Weight::Likely,
        _ => Weight::Possible,
    }
}

fn most_lines(sample: &str, test: impl Fn(&str) -> bool) -> bool {
    2 * sample.lines().filter(|line| test(rows::without_ends(line))).count() > sample.lines().count()
}

/// Whether most lines have such a character after their first comma, or semicolon.
fn follows_mark(sample: &str, separator: &Separator, test: fn(char) -> bool) -> bool {
    let mark = if *separator == Separator::Comma { ',' } else { ';' };
    most_lines(sample, |line| line.split_once(mark).is_some_and(|(_, rest)| rest.starts_with(test)))
}

/// Whether most rows have one number of cells. A mark with a space after it may belong to the meaning.
fn is_even(rows: &[Row]) -> bool {
    let width = |row: &Row| {
        row.cells.iter().skip(2).filter(|cell| !cell.starts_with(' ')).count() + row.cells.len().min(2)
    };
    rows.iter().any(|one| 2 * rows.iter().filter(|row| width(row) == width(one)).count() > rows.len())
}

fn is_pair_at_gap(line: &str) -> bool {
    rows::at_gap(line).is_some_and(|(front, back)| !front.contains(COMMAS) && rows::at_gap(back).is_none())
}

/// A line is a phrase, unless commas part the words, or spaces that the script would not otherwise have.
fn without_backs(lines: &[&str]) -> (Separator, Option<Note>) {
    let sample = lines.join("\n");
    let has_commas = lines.iter().any(|line| rows::unquoted(rows::without_ends(line)).contains(COMMAS));
    let is_one_word = most_lines(&sample, |line| rows::words(line).count() == 1);
    let is_spaced =
        most_lines(&sample, |line| Script::of_text(line).is_some_and(|script| !script.is_unspaced()));
    if lines.len() > 1 && !has_commas && (is_one_word || is_spaced) {
        return (Separator::Lines, (!is_one_word).then_some(Note::MaybeSeparator(Separator::Words)));
    }
    let has_phrases = lines.iter().flat_map(|line| line.split(COMMAS)).any(|part| part.trim().contains(' '));
    (Separator::Words, (has_phrases && sample.contains(['\n', ','])).then_some(Note::SpacesPartWords))
}
