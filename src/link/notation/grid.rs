//! A text grid: a row a line.

use unicode_segmentation::UnicodeSegmentation;

use super::cells::{self, Line, Parting};
use super::rectangle::{MAX_TITLES, Rectangle, Row, SIDE, rectangle};
use super::{Mark, NamedBoard, ReadError, Remark, brackets, doubts};
use crate::link::Shift;

/// What stands for an empty cell, besides an empty field.
pub const EMPTY_MARKS: &[&str] = &[".", "_", "-", "0"];

/// NumPy wraps a long row over several lines.
const MAX_LINES: usize = 20 * SIDE;

/// Reads a grid whose cells are parted by spaces, tabs, commas, semicolons or `|`, or are one character
/// each. `#` is a wall, `empty` lists the marks of an empty cell, and anything else names a face.
/// Where a separator parts the cells, spaces belong to the names. Rows may stand in brackets.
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
    let mut lines = content_lines(text)?;
    let mut remarks = Vec::new();
    let first = lines.iter().position(brackets::opens).unwrap_or(0);
    let titles: Vec<&Line> = lines[..first].iter().filter(|line| has_cells(line)).collect();
    if let Some(rows) = brackets::rows(&lines[first..])
        && (titles.is_empty() || titles.len() <= MAX_TITLES && rows.len() > 1)
    {
        remarks.extend(titles.iter().map(|line| Remark::Title(line.number)));
        lines = rows;
    }
    check_length(&lines, SIDE + MAX_TITLES + 1)?;
    let Rectangle { rows, remarks: more } = below_size_line(&lines, empty)?;
    if are_unparted(&rows) {
        return Err(ReadError::OneCell(rows[0].line));
    }
    lines.retain(|line| line.number >= rows[0].line);
    let zeros =
        rows.iter().flat_map(Row::filled).filter(|&cell| cell == "0" && empty.contains(&cell)).count();
    let mark = |cell: String| match &*cell {
        "" => Mark::Empty,
        name if empty.contains(&name) => Mark::Empty,
        "#" => Mark::Wall,
        _ => Mark::Face(cell),
    };
    let marks = rows.into_iter().map(|row| row.cells.into_iter().map(mark).collect()).collect();
    let mut read = NamedBoard::new(marks, true, Shift::None)?;
    read.remarks = [remarks, more, doubts::of(&read, &lines, zeros)].concat();
    Ok(read)
}

/// A first line that is no row may give the size of what follows.
fn below_size_line(lines: &[Line], empty: &[&str]) -> Result<Rectangle, ReadError> {
    parted(lines, empty).or_else(|error| {
        let (first, rest) = lines.split_first().ok_or(ReadError::Empty)?;
        let size = |grid: &Rectangle| [grid.rows[0].cells.len(), grid.rows.len()].map(|side| side as u8);
        let mut grid =
            parted(rest, empty).ok().filter(|grid| doubts::gives_size(first, size(grid))).ok_or(error)?;
        grid.remarks.insert(0, Remark::Size(first.number));
        Ok(grid)
    })
}

fn parted(lines: &[Line], empty: &[&str]) -> Result<Rectangle, ReadError> {
    let body = &lines[(lines.len() / 2).min(MAX_TITLES)..];
    if !body.iter().any(|line| cells::has_parting(&line.text))
        && !cells::is_number_column(lines.iter().map(|line| &*line.text))
    {
        return rectangle(lines, Parting::Characters, empty);
    }
    let by_anything = rectangle(lines, Parting::Any, empty);
    let Some(separator) = cells::common_separator(body) else {
        // Where the last rows are sparse, the separator may show only at their ends.
        let shared =
            cells::SEPARATORS.into_iter().filter(|&one| body.iter().all(|line| line.text.contains(one)));
        return by_anything.or_else(|error| {
            let grids =
                shared.filter_map(|separator| rectangle(lines, Parting::Separator(separator), empty).ok());
            grids.max_by_key(|grid| grid.rows[0].cells.len()).ok_or(error)
        });
    };
    let by_separator = rectangle(lines, Parting::Separator(separator), empty);
    let Ok(mut split) = by_anything else { return by_separator };
    let names = by_separator.iter().flat_map(|grid| &grid.rows).flat_map(Row::filled);
    let words: Vec<&str> = names.filter(|name| name.contains(' ')).flat_map(str::split_whitespace).collect();
    // `1 2 | 2 1` is four cells in two groups, and `Bamboo 1` is one.
    if words.into_iter().any(is_word) {
        return by_separator;
    }
    let fields = |line: &Line| cells::split(&line.text, Parting::Separator(separator)).unwrap_or_default();
    let is_split = |row: &Row| {
        let spaced = lines
            .iter()
            .filter(|line| line.number == row.line)
            .flat_map(fields)
            .find(|name| name.contains(' '));
        spaced.is_some_and(|name| !row.cells.contains(&name))
    };
    split
        .remarks
        .extend(split.rows.iter().find(|row| is_split(row)).map(|row| Remark::SpacesPartCells(row.line)));
    Ok(split)
}

/// Longer than a character, and no number.
fn is_word(text: &str) -> bool {
    text.graphemes(true).count() > 1 && text.parse::<f64>().is_err()
}

/// A spreadsheet that has each row in one cell saves it in quotation marks. A true column has plain names.
fn are_unparted(rows: &[Row]) -> bool {
    let holds_cells = |name: &str| {
        name.contains(cells::SEPARATORS) || name.contains(' ') && !name.split_whitespace().any(is_word)
    };
    let names: Vec<&str> = rows.iter().flat_map(Row::filled).collect();
    match names[..] {
        _ if rows[0].cells.len() > 1 => false,
        [] => false,
        [only] if rows.len() == 1 => is_word(only) || holds_cells(only),
        _ => names.into_iter().all(holds_cells),
    }
}

fn content_lines(text: &str) -> Result<Vec<Line>, ReadError> {
    let mut lines = cells::lines(text);
    check_length(&lines, if lines.iter().any(brackets::opens) { MAX_LINES } else { SIDE + MAX_TITLES + 1 })?;
    let is_ruled = |line: &Line| line.text.starts_with('|') && line.text.ends_with('|');
    if lines.iter().rev().take(lines.len().div_ceil(2)).all(is_ruled) {
        for Line { text, .. } in &mut lines {
            if let Some(inside) = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
                *text = inside.trim_matches(' ').to_owned();
            }
        }
    }
    Ok(lines)
}

fn has_cells(line: &Line) -> bool {
    line.text.contains(|character| !",;|\t \"".contains(character))
}

fn check_length(lines: &[Line], most: usize) -> Result<(), ReadError> {
    let past = lines.iter().filter(|line| has_cells(line)).nth(most);
    past.map_or(Ok(()), |line| Err(ReadError::TooLarge(line.number)))
}
