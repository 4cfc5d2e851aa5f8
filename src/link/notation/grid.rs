//! A text grid: a row a line.

use super::cells::{self, Parting};
use super::{Mark, NamedBoard, ReadError, Remark};
use crate::link::{MAX_SIDE, Shift};

/// What stands for an empty cell, besides an empty field.
pub const EMPTY_MARKS: &[&str] = &[".", "_", "-", "0"];

const SIDE: usize = MAX_SIDE as usize;
const MAX_TITLES: usize = 3;

#[derive(Clone)]
struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    /// The length without trailing empty fields.
    fn written(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    fn fits(&self, width: usize) -> bool {
        (self.written()..=self.cells.len()).contains(&width)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Reads a grid whose cells are parted by spaces, tabs, commas, semicolons or `|`, or are one character
/// each. `#` is a wall, `empty` lists the marks of an empty cell, and anything else names a face.
/// The board gets the ring and no shift.
///
/// ```
/// use lianlian::link::notation::{EMPTY_MARKS, read_grid};
///
/// let read = read_grid("My board\r\n猫，狗，\r\n狗，猫，\r\n", EMPTY_MARKS)?;
/// assert_eq!((read.board().cols(), read.board().rows()), (2, 2));
/// # Ok::<(), lianlian::link::notation::ReadError>(())
/// ```
pub fn read_grid(text: &str, empty: &[&str]) -> Result<NamedBoard, ReadError> {
    let lines = content_lines(text)?;
    let body = &lines[(lines.len() / 2).min(MAX_TITLES)..];
    let parted = body.iter().any(|(_, line)| cells::has_parting(line))
        || cells::is_number_column(lines.iter().map(|line| &*line.1));
    let read = |parting| rectangle(&lines, parting, empty);
    let (rows, titles) = match read(if parted { Parting::Any } else { Parting::Characters }) {
        Err(error) if parted && body.iter().all(|(_, line)| line.contains(cells::SEPARATORS)) => {
            read(Parting::Separators).map_err(|_| error)?
        }
        other => other?,
    };
    let zeros = rows.iter().flat_map(Row::filled).filter(|&cell| cell == "0").count();
    let mark = |cell: String| match &*cell {
        "" => Mark::Empty,
        name if empty.contains(&name) => Mark::Empty,
        "#" => Mark::Wall,
        _ => Mark::Face(cell),
    };
    let marks = rows.into_iter().map(|row| row.cells.into_iter().map(mark).collect()).collect();
    let mut read = NamedBoard::new(marks, true, Shift::None)?;
    read.remarks.extend(titles.into_iter().map(Remark::Title));
    let like_a_face = read.board.face_counts().iter().all(|&count| count == 0 || usize::from(count) == zeros);
    if zeros > 0 && empty.contains(&"0") && (like_a_face || !read.board.odd_faces().is_empty()) {
        read.remarks.push(Remark::ZeroIsEmpty);
    }
    Ok(read)
}

fn content_lines(text: &str) -> Result<Vec<(usize, String)>, ReadError> {
    let mut lines = Vec::new();
    let raw = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut with_cells = 0;
    for (number, line) in (1..).zip(raw.map(cells::plain)) {
        with_cells += usize::from(line.contains(|character| !",;|\t \"".contains(character)));
        if with_cells > SIDE + MAX_TITLES + 1 {
            return Err(ReadError::TooLarge(number));
        }
        if !line.is_empty() && !cells::is_markup(&line) {
            lines.push((number, line));
        }
    }
    if lines
        .iter()
        .rev()
        .take(lines.len().div_ceil(2))
        .all(|(_, line)| line.starts_with('|') && line.ends_with('|'))
    {
        for (_, line) in &mut lines {
            if let Some(inside) = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
                *line = inside.trim_matches(' ').to_owned();
            }
        }
    }
    Ok(lines)
}

/// Rows of one length, and the lines that were titles.
fn rectangle(
    lines: &[(usize, String)],
    parting: Parting,
    empty: &[&str],
) -> Result<(Vec<Row>, Vec<usize>), ReadError> {
    let row = |(line, text): &(usize, String)| {
        Ok(Row { line: *line, cells: cells::split(text, parting).ok_or(ReadError::OpenQuote(*line))? })
    };
    let mut rows: Vec<Row> = lines.iter().map(row).collect::<Result<_, ReadError>>()?;
    let mut titles = Vec::new();
    while titles.len() < MAX_TITLES
        && let Some(first) = rows.iter().position(|row| row.written() > 0)
        && is_title(&rows[first], &rows[first + 1..], parting, empty)
    {
        titles.push(rows[first].line);
        let padding = rows[first + 1..].iter().take_while(|row| row.written() == 0).count();
        rows.drain(..=first + padding);
    }
    let width = usual_width(&rows).ok_or(ReadError::Empty)?;
    drop_padding(&mut rows, width, empty)?;
    for (number, row) in rows.iter_mut().enumerate() {
        if row.written() > SIDE || number >= SIDE {
            return Err(ReadError::TooLarge(row.line));
        }
        if !row.fits(width) {
            return Err(ReadError::Ragged {
                line: row.line,
                found: row.written().max(row.cells.len().min(width)),
                expected: width,
            });
        }
        row.cells.truncate(width);
    }
    Ok((rows, titles))
}

/// The width that the most rows fit; of several, the first row's.
fn usual_width(rows: &[Row]) -> Option<usize> {
    let written: Vec<&Row> = rows.iter().filter(|row| row.written() > 0).collect();
    let widths = written.iter().rev().map(|row| row.written());
    widths.max_by_key(|&width| written.iter().filter(|row| row.fits(width)).count())
}

/// A title shares next to nothing with the rows below it, and has another shape or longer words.
fn is_title(first: &Row, rest: &[Row], parting: Parting, empty: &[&str]) -> bool {
    let Some(width) = usual_width(rest) else { return false };
    let below: Vec<&str> = rest.iter().flat_map(|row| row.filled().take(SIDE + 1)).collect();
    let is_cell = |cell: &&str| below.contains(cell) || empty.contains(cell) || *cell == "#";
    let (words, cells) = (first.filled().count(), first.filled().take(SIDE).filter(is_cell).count());
    let longest = |row: &Row| row.filled().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let usual_length = rest.iter().rev().take(rest.len().div_ceil(2)).map(longest).max().unwrap_or(0);
    let wordy = longest(first) > usual_length + 1
        || first.filled().take(SIDE).any(|cell| !is_cell(&cell) && cell.chars().any(char::is_alphabetic))
            && below.iter().all(|cell| !cell.chars().any(char::is_alphabetic));
    if words > SIDE {
        return parting == Parting::Characters && width <= SIDE && first.cells.iter().any(|cell| cell == " ");
    }
    match (first.fits(width), parting) {
        (fits, Parting::Characters) => {
            first.cells.iter().any(|cell| cell == " ") || !fits && cells * 3 < words && rest.len() > 1
        }
        (false, _) => cells * 2 <= words && wordy || cells == 0 && words * 2 <= width,
        // Each face of a real row comes again, on that row or below.
        (true, _) => {
            let once =
                |word: &str| is_cell(&word) || first.filled().filter(|&other| other == word).count() == 1;
            wordy && (cells == 0 || cells < words && first.written() < width) && first.filled().all(once)
        }
    }
}

/// Drops the lines of separators that a spreadsheet writes for blank lines. Where empty cells are
/// written as empty fields, such a line is a row.
fn drop_padding(rows: &mut Vec<Row>, width: usize, empty: &[&str]) -> Result<(), ReadError> {
    rows.retain(|row| row.written() > 0 || row.cells.len() >= width);
    let has_gap = |row: &Row| row.written() > 0 && row.cells.iter().take(width).any(String::is_empty);
    if rows.iter().any(has_gap) {
        return Ok(());
    }
    let marks_empties = rows.iter().flat_map(Row::filled).any(|cell| empty.contains(&cell));
    let inner = rows.iter().skip_while(|row| row.written() == 0).collect::<Vec<_>>();
    if let Some(blank) = inner.windows(2).find(|pair| pair[0].written() == 0 && pair[1].written() > 0)
        && !marks_empties
    {
        return Err(ReadError::OnlySeparators(blank[0].line));
    }
    rows.retain(|row| row.written() > 0);
    Ok(())
}
