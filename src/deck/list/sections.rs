//! The headings in a list. Where they part it, each part is a unit.

use std::borrow::Cow;
use std::collections::HashMap;

use super::rows::{REMARK, Row, as_heading, heading_in, without_ends};
use crate::deck::reading::Note;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sections {
    pub title: Option<String>,
    /// Each with its line, in order.
    units: Vec<(usize, String)>,
    /// The lines of the other headings and remarks.
    skipped: Vec<usize>,
}

struct Heading {
    line: usize,
    text: String,
    /// Then it heads a unit only if nothing else does.
    is_remark: bool,
}

impl Sections {
    /// Anki names each row's deck in a column, as in `Japanese::Week 1`. `decks` has each with its line.
    pub fn of_decks(mut decks: Vec<(usize, String)>) -> Self {
        decks.dedup_by(|later, earlier| later.1 == earlier.1);
        let unit =
            |(line, deck): (usize, String)| (line - 1, deck.rsplit("::").next().unwrap_or_default().into());
        Self {
            units: if decks.len() > 1 { decks.into_iter().map(unit).collect() } else { Vec::new() },
            ..Self::default()
        }
    }

    pub fn take_from(rows: &mut Vec<Row>) -> Self {
        if rows.iter().all(|row| !row.is_parted() && row.filled().all(|text| heading_in(text).is_some())) {
            return Self::default();
        }
        let headings = take_headings(rows);
        let rows_before = |line| rows.partition_point(|row| row.line < line);
        // Of a run of headings, the last is that of the rows below.
        let runs = headings.chunk_by(|a, b| rows_before(a.line) == rows_before(b.line));
        let runs = runs.filter(|run| rows_before(run[0].line) < rows.len());
        let has_real = headings.iter().any(|heading| !heading.is_remark && rows_before(heading.line) > 0);
        let mut units: Vec<&Heading> = runs
            .filter_map(|run| {
                if has_real {
                    run.iter().rfind(|heading| !heading.is_remark)
                } else {
                    run.iter().rfind(|heading| is_numbered(&heading.text))
                }
            })
            .collect();
        if units.iter().all(|unit| rows_before(unit.line) == 0) {
            units.clear();
        }
        let is_unit = |line| units.binary_search_by_key(&line, |unit| unit.line).is_ok();
        let others = || headings.iter().filter(|heading| !is_unit(heading.line));
        let top = headings.first().filter(|top| rows_before(top.line) == 0 && !is_unit(top.line));
        Self {
            title: top.map(|top| top.text.clone()),
            units: units.iter().map(|unit| (unit.line, unit.text.clone())).collect(),
            skipped: others().map(|heading| heading.line).collect(),
        }
    }

    /// Empty above the first.
    pub fn unit_at(&self, line: usize) -> &str {
        self.units[..self.units.partition_point(|(at, _)| *at < line)].last().map_or("", |(_, name)| name)
    }

    pub fn notes(&self, are_units_used: bool) -> impl Iterator<Item = Note> {
        let unused = self.units.iter().map(|&(line, _)| line).filter(move |_| !are_units_used);
        self.skipped.iter().copied().chain(unused).map(|line| Note::Title { line })
    }
}

/// Marks lines such as `Week 1` and `第二课` as headings, before a separator can part them.
pub fn with_marked_headings(text: &str) -> Cow<'_, str> {
    let mut counts = HashMap::<_, usize>::new();
    for series in text.lines().filter_map(series_of) {
        *counts.entry(series).or_default() += 1;
    }
    let is_heading = |line: &str| series_of(line).is_some_and(|series| counts[&series] > 1);
    let filled: Vec<bool> =
        text.lines().filter(|line| !without_ends(line).is_empty()).map(is_heading).collect();
    // Each has rows under it. Otherwise they are cards, as `Room 1` and `Room 2` may be.
    if filled.last() != Some(&false)
        || filled.windows(2).any(|pair| pair == [true, true])
        || !filled.contains(&true)
    {
        return text.into();
    }
    let mut marked = String::new();
    for line in text.lines() {
        if is_heading(line) {
            marked += &as_heading(without_ends(line));
        } else {
            marked += line;
        }
        marked.push('\n');
    }
    marked.into()
}

/// What stands around the number, in a line that is only a word and a number.
fn series_of(line: &str) -> Option<(&str, &str)> {
    let is_numeral = |letter: char| letter.is_ascii_digit() || "一二三四五六七八九十".contains(letter);
    let line = without_ends(line);
    let (word, rest) = line.split_at(line.find(is_numeral)?);
    let after = rest.trim_start_matches(is_numeral);
    let is_word = word.trim_end_matches(' ').chars().all(char::is_alphabetic) && !word.is_empty();
    (word == "第" && after.chars().count() <= 2
        || is_word && word.len() > 2 && after.is_empty() && rest.is_ascii())
    .then_some((word, after))
}

/// Those that are marked and, in a list of pairs, lone lines that each begin a group.
fn take_headings(rows: &mut Vec<Row>) -> Vec<Heading> {
    let are_lone_headings = are_lone_lines_headings(rows);
    let mut headings = Vec::new();
    rows.retain(|row| {
        let text = row.filled().next().filter(|_| !row.is_parted());
        let words = text.and_then(|text| heading_in(text).or(are_lone_headings.then_some(text)));
        headings.extend(words.map(|words| Heading {
            line: row.line,
            text: words.into(),
            is_remark: text.is_some_and(|text| text.starts_with(REMARK)),
        }));
        words.is_none()
    });
    headings
}

/// The first is at the top. Each other is numbered, or follows a blank line. All have pairs right below them.
fn are_lone_lines_headings(rows: &[Row]) -> bool {
    let lone = || (0..rows.len()).filter(|&at| !rows[at].is_parted());
    let is_apart =
        |at: usize| at == 0 || rows[at].line > rows[at - 1].line + 1 || rows[at].filled().all(is_numbered);
    let has_pairs = |at: usize| rows.get(at + 1).is_some_and(Row::is_parted);
    lone().next() == Some(0) && lone().count() > 1 && lone().all(|at| is_apart(at) && has_pairs(at))
}

fn before_number(text: &str) -> &str {
    text.split(|letter: char| letter.is_ascii_digit()).next().unwrap_or(text)
}

/// As `Week 3` and `第3课` are, and a sentence with a number in it seldom is.
pub fn is_numbered(text: &str) -> bool {
    let word = before_number(text);
    word != text
        && word.split_whitespace().count() <= 2
        && word.trim_start_matches(['#', '!', '/', ' ']).starts_with(char::is_alphabetic)
}
