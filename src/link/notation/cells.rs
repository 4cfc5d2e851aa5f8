//! Cutting one line of a text grid into cells.

use unicode_segmentation::UnicodeSegmentation;

pub(super) const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

#[derive(Clone)]
pub(super) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Parting {
    /// By separators and by runs of spaces.
    Any,
    /// By this separator only, so that a name may hold spaces.
    Separator(char),
    /// One grapheme cluster each.
    Characters,
}

/// The lines that have something on them.
pub(super) fn lines(text: &str) -> Vec<Line> {
    let raw = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let numbered = (1..).zip(raw.map(plain)).map(|(number, text)| Line { number, text });
    numbered.filter(|line| !line.text.is_empty() && !is_markup(&line.text)).collect()
}

/// Turns what an input method types into plain ASCII, and drops invisible characters.
fn plain(line: &str) -> String {
    let plain = |character| match character {
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}'
        | '\u{1a}' => None,
        '！'..='～' => char::from_u32(character as u32 - 0xfee0),
        '、' => Some(','),
        '“' | '”' => Some('"'),
        '\t' => Some('\t'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    line.chars().filter_map(plain).collect::<String>().trim_matches(' ').to_owned()
}

/// A trailing separator alone parts nothing.
pub(super) fn has_parting(line: &str) -> bool {
    line.trim_end_matches(SEPARATORS)
        .contains(|character| SEPARATORS.contains(&character) || " \"".contains(character))
}

/// `12,` on every line is a column of numbers, not rows of digits.
pub(super) fn is_number_column<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_number = |line: &str| line.trim_end_matches(SEPARATORS).parse::<u32>().is_ok();
    lines.clone().any(is_number) && lines.all(|line| line.ends_with(SEPARATORS))
}

/// A Markdown code fence, or the line under a table's first row.
fn is_markup(line: &str) -> bool {
    line.starts_with("```")
        || line.contains("--")
            && line.contains('|')
            && line.chars().all(|character| "|-:+ ".contains(character))
}

/// The one separator that stands between the cells of these lines, if there is just one.
pub(super) fn common_separator(lines: &[Line]) -> Option<char> {
    let unquoted = |line: &Line| line.text.split('"').step_by(2).collect::<Vec<_>>().join("_");
    let lines: Vec<String> = lines.iter().map(unquoted).collect();
    let mut common = SEPARATORS.into_iter().filter(|&separator| {
        lines.iter().all(|line| line.contains(separator))
            && lines.iter().any(|line| line.trim_matches(SEPARATORS).contains(separator))
    });
    common.next().filter(|_| common.next().is_none())
}

/// `None` if a quote is left open. An empty field is an empty string.
pub(super) fn split(line: &str, parting: Parting) -> Option<Vec<String>> {
    match parting {
        Parting::Characters => {
            Some(line.trim_end_matches(SEPARATORS).graphemes(true).map(String::from).collect())
        }
        Parting::Any => split_anywhere(line),
        Parting::Separator(_) if has_quoted_neighbours(line) => split_anywhere(line),
        // `csv` would take an open quote to the end of the line.
        Parting::Separator(separator) => split_anywhere(line).and_then(|_| split_fields(line, separator)),
    }
}

/// As in `"a" "b"`, which `csv` would run together.
fn has_quoted_neighbours(line: &str) -> bool {
    line.split('"')
        .step_by(2)
        .skip(1)
        .any(|between| !between.is_empty() && between.trim_matches(' ').is_empty())
}

fn split_fields(line: &str, separator: char) -> Option<Vec<String>> {
    let line = line.trim_end_matches(|last| last != separator && SEPARATORS.contains(&last));
    let line = line.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(separator as u8).buffer_capacity(256);
    let record = reader.from_reader(line.as_bytes()).records().next().unwrap_or(Ok(csv::StringRecord::new()));
    Some(record.ok()?.iter().map(|field| canonical(field.trim())).collect())
}

fn split_anywhere(line: &str) -> Option<Vec<String>> {
    let ends_cell = |character| SEPARATORS.contains(&character) || character == ' ';
    let mut cells = Vec::new();
    let mut rest = line;
    loop {
        let (cell, after) = match rest.strip_prefix('"') {
            Some(quoted) => unquote(quoted)?,
            None => {
                let (cell, after) = rest.split_at(rest.find(ends_cell).unwrap_or(rest.len()));
                (cell.to_owned(), after)
            }
        };
        cells.push(canonical(cell.trim()));
        let after = after.trim_start_matches(' ');
        if after.is_empty() {
            return Some(cells);
        }
        rest = after.strip_prefix(SEPARATORS).unwrap_or(after).trim_start_matches(' ');
    }
}

fn unquote(mut text: &str) -> Option<(String, &str)> {
    let mut cell = String::new();
    loop {
        let (part, after) = text.split_once('"')?;
        cell.push_str(part);
        let Some(more) = after.strip_prefix('"') else { return Some((cell, after)) };
        cell.push('"');
        text = more;
    }
}

/// `07`, `7.`, `7.0` and `7.00E+00` are ways in which spreadsheets and scripts write 7.
fn canonical(cell: &str) -> String {
    let (number, exponent) = cell.split_once("E+").or_else(|| cell.split_once("e+")).unwrap_or((cell, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let fraction = if fraction.is_empty() { "0" } else { fraction };
    let is_digits = |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let places = exponent.parse::<u8>().ok().filter(|_| [whole, fraction].iter().all(is_digits));
    let fraction = fraction.trim_end_matches('0');
    let Some(places) = places.map(usize::from).filter(|&places| fraction.len() <= places) else {
        return cell.to_owned();
    };
    let digits = format!("{whole}{fraction:0<places$}");
    digits[digits.find(|digit| digit != '0').unwrap_or(digits.len() - 1)..].to_owned()
}
