//! Parting a text into rows of cells, at a given separator.

use unicode_segmentation::UnicodeSegmentation;

use crate::deck::reading::{ListError, MAX_COLUMNS, MAX_ROWS, Note, Separator};
use crate::deck::{MAX_SIDE, script, tidy};

/// Those of every script, and semicolons.
pub const COMMAS: [char; 11] = [',', ';', '，', '；', '、', '､', '،', '؛', '՝', '፣', '၊'];
pub const REMARK: &str = "#! ";
const QUOTES: [(char, char); 3] = [('"', '"'), ('“', '”'), ('«', '»')];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// From 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub fn is_parted(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// Whatever the case of its letters.
    pub fn reads_as(&self, other: &Self) -> bool {
        self.filled().map(str::to_lowercase).eq(other.filled().map(str::to_lowercase))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The rows that have anything in them.
#[derive(Default)]
pub struct Rows {
    pub rows: Vec<Row>,
    /// The most cells in a row, counting empty ones at its end.
    pub width: usize,
    pub blank: usize,
    pub note: Option<Note>,
}

impl Rows {
    /// Lines end in `\n` alone, and the first has this number.
    pub fn read(text: &str, first_line: usize, separator: &Separator) -> Result<Self, ListError> {
        let blank = text.trim_end().lines().filter(|line| line.is_empty()).count();
        let mut rows = Self { blank, ..Self::default() };
        match separator {
            Separator::Tab => rows.read_fields(text, first_line, b'\t', &[])?,
            Separator::Comma => rows.read_fields(text, first_line, b',', &['，', '،'])?,
            Separator::Semicolon => rows.read_fields(text, first_line, b';', &['；', '؛'])?,
            _ => {
                for (line, text) in
                    (first_line..).zip(text.trim_end().lines()).filter(|(_, text)| !text.is_empty())
                {
                    rows.read_line(line, text, separator)?;
                }
            }
        }
        Ok(rows)
    }

    fn push<'a>(&mut self, line: usize, cells: impl IntoIterator<Item = &'a str>) -> Result<(), ListError> {
        let mut cells: Vec<&str> = cells.into_iter().collect();
        self.width = self.width.max(cells.len());
        cells.truncate(cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1));
        match cells.len() {
            0 => self.blank += 1,
            width if width > MAX_COLUMNS => return Err(ListError::TooWide { line }),
            _ if self.rows.len() == MAX_ROWS => return Err(ListError::TooManyRows),
            _ => self.rows.push(Row { line, cells: cells.into_iter().map(String::from).collect() }),
        }
        Ok(())
    }

    /// `typed` are what other scripts' keyboards give for the delimiter.
    fn read_fields(
        &mut self,
        text: &str,
        first_line: usize,
        delimiter: u8,
        typed: &[char],
    ) -> Result<(), ListError> {
        let stray =
            stray_quote(text, delimiter.into()).map(|at| first_line + text[..at].matches('\n').count());
        match stray {
            // Quizlet, for one, never quotes.
            Some(line) if delimiter == b'\t' => self.note = Some(Note::QuotesAreText { line }),
            Some(line) => return Err(ListError::OpenQuote { line }),
            None => {}
        }
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter).quoting(stray.is_none());
        for record in reader.from_reader(text.as_bytes()).records().flatten() {
            // A record's position is that of the blank lines before it.
            let line = record.position().map_or(first_line, |at| {
                let blank = text.bytes().skip(at.byte() as usize).take_while(|&byte| byte == b'\n');
                first_line + at.line() as usize - 1 + blank.count()
            });
            match record.get(0).and_then(|only| only.split_once(typed)).filter(|_| record.len() == 1) {
                Some((front, back)) => self.push(line, [front, back])?,
                None => self.push(line, &record)?,
            }
        }
        Ok(())
    }

    fn read_line(&mut self, line: usize, text: &str, separator: &Separator) -> Result<(), ListError> {
        let halves = match separator {
            _ if heading_in(text).is_some() && !text.contains(['|', '=']) => None,
            Separator::Own(mark) if mark.is_empty() => None,
            Separator::Own(mark) => return self.push(line, text.split(mark.as_str()).take(MAX_COLUMNS + 1)),
            // The rule under a Markdown table's header.
            Separator::Bar if text.chars().all(|mark| "|-: ".contains(mark)) => return Ok(()),
            Separator::Bar => return self.push(line, text.trim().trim_start_matches('|').split('|')),
            Separator::Lines => return self.push(line, [unquoted(without_ends(text))]),
            Separator::Words => return words(text).try_for_each(|word| self.push(line, [word])),
            Separator::Characters => {
                return words(text)
                    .flat_map(|word| word.graphemes(true))
                    .try_for_each(|one| self.push(line, [one]));
            }
            Separator::Equals => halved(text, &[" = ", "=", "＝"]),
            Separator::Dash => {
                halved(text, &[" - ", " – ", " — ", " -- ", "——", "—"]).or_else(|| at_new_script(text, '-'))
            }
            Separator::Colon => halved(text, &[": ", "："]).or_else(|| at_bare_colon(text)),
            _ => at_gap(text).or_else(|| text.trim().split_once(char::is_whitespace)),
        };
        self.push(line, halves.map_or(vec![text], |(front, back)| vec![front, back]))
    }
}

/// Where a field begins with a quotation mark that does not close at the field's end.
fn stray_quote(text: &str, delimiter: char) -> Option<usize> {
    let ends = [delimiter, '\n'];
    let mut at = 0;
    loop {
        if text[at..].starts_with('"') {
            let start = at;
            while text[at..].starts_with('"') {
                let Some(length) = text[at + 1..].find('"') else { return Some(start) };
                at += length + 2;
            }
            if text[at..].trim_start_matches(' ').starts_with(|next| !ends.contains(&next)) {
                return Some(start);
            }
        }
        at += text[at..].find(ends)? + 1;
    }
}

fn halved<'a>(text: &'a str, marks: &[&str]) -> Option<(&'a str, &'a str)> {
    marks.iter().find_map(|mark| text.split_once(mark))
}

/// Not that of `12:30` or of an address.
fn at_bare_colon(text: &str) -> Option<(&str, &str)> {
    text.split_once(':').filter(|(front, back)| {
        let is_digit = |letter: char| letter.is_ascii_digit();
        !(back.starts_with('/') || front.ends_with(is_digit) && back.starts_with(is_digit))
    })
}

/// Where columns are lined up with spaces, or one script gives way to another.
pub fn at_gap(text: &str) -> Option<(&str, &str)> {
    text.trim()
        .split_once("  ")
        .or_else(|| at_new_script(text, ' '))
        .or_else(|| at_new_script(text, '\u{3000}'))
        .or_else(|| {
            // A letter or two may be part of a word, as in `T恤`.
            let (front, back) = text.split_at(script::change_in(text)?);
            let is_word = |side: &str| side.len() > 2;
            (is_word(front) && is_word(back)).then_some((front, back))
        })
}

fn at_new_script(text: &str, mark: char) -> Option<(&str, &str)> {
    // No front has so many words, and each try reads on from its mark.
    let mut halves =
        text.match_indices(mark).take(40).map(|(at, mark)| (&text[..at], &text[at + mark.len()..]));
    halves.find(|(front, back)| script::differ(front, back))
}

pub fn without_ends(line: &str) -> &str {
    line.trim_matches(|letter: char| letter.is_whitespace() || COMMAS.contains(&letter))
}

pub fn unquoted(text: &str) -> &str {
    quoted(text).filter(|(_, rest)| rest.is_empty()).map_or(text, |(inside, _)| inside)
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    QUOTES.iter().find_map(|&(open, close)| {
        let rest = text.strip_prefix(open)?;
        // Bounded, so that a line of opening marks is not read over and over.
        let (end, _) = rest.char_indices().take(2 * MAX_SIDE).find(|&(_, letter)| letter == close)?;
        Some((&rest[..end], &rest[end + close.len_utf8()..]))
    })
}

/// Spaces and commas part them, but for those in quotes.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts = |letter: char| letter.is_whitespace() || COMMAS.contains(&letter);
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(parts);
        let word;
        (word, rest) = quoted(rest).unwrap_or_else(|| rest.split_at(rest.find(parts).unwrap_or(rest.len())));
        Some(word).filter(|word| !(word.is_empty() && rest.is_empty()))
    })
}

/// The words of `# Week 1`, of Pleco's `//Food`, or of a remark.
pub fn heading_in(line: &str) -> Option<&str> {
    let hashed = || line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ');
    line.strip_prefix(REMARK).or_else(|| line.strip_prefix("//")).or_else(hashed)
}

/// A line that is read as a heading, or as blank.
pub fn as_heading(text: &str) -> String {
    Some(tidy(text)).filter(|text| !text.is_empty()).map(|text| format!("# {text}")).unwrap_or_default()
}

/// A line that is no card and no heading, such as a sentence between two tables.
pub fn as_remark(text: &str) -> String {
    Some(tidy(text)).filter(|text| !text.is_empty()).map(|text| format!("{REMARK}{text}")).unwrap_or_default()
}

/// A tidy cell, as it must stand between tabs.
pub fn as_field(cell: &str) -> String {
    if cell.starts_with('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.into() }
}
