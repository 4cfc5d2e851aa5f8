//! An `.xlsx` file's first sheet with anything in it, as text parted by tabs. A row keeps its number as a line.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use crate::deck::reading::{ListError, MAX_BYTES, MAX_COLUMNS, Note};
use crate::deck::tidy;

const MAX_UNPACKED: u64 = 100 << 20;
/// Past 15 digits `ssfmt` writes wrong ones.
const LARGEST_FORMATTED: f64 = 1e15;
const LONGEST_FORMAT: usize = 255;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8]) -> Result<(String, Vec<Note>), ListError> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(not_workbook)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    for (place, sheet) in sheets.iter().enumerate() {
        let (text, mut notes) = read_sheet(&mut workbook, &sheet.name)?;
        if !text.is_empty() {
            let is_filled = |name| read_sheet(&mut workbook, name).map_or(true, |(text, _)| !text.is_empty());
            let has_more = sheets[place + 1..].iter().map(|sheet| &*sheet.name).any(is_filled);
            notes.extend(has_more.then(|| Note::OnlySheet(tidy(&sheet.name))));
            return Ok((text, notes));
        }
    }
    Err(ListError::Empty)
}

/// The sizes that a zip declares cannot be trusted, and the workbook's strings are held whole.
fn check_size(bytes: &[u8]) -> Result<(), ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(not_workbook)?;
    let mut left = MAX_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(not_workbook)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(not_workbook)?;
        left = left.checked_sub(size).ok_or(ListError::TooLarge)?;
    }
    Ok(())
}

/// Cell by cell: a sheet with one far corner filled would not fit in memory as a grid.
fn read_sheet(workbook: &mut Workbook, name: &str) -> Result<(String, Vec<Note>), ListError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(not_workbook)?;
    let mut text = String::new();
    let mut doubt = None;
    let mut at = (0, 0);
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(not_workbook)? {
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let (shown, is_faithful) =
            shown(cell.get_value(), format.map_or("General", |format| &format.format_code));
        let row = cell.get_position().0 as usize;
        let column = cell.get_position().1 as usize;
        if shown.is_empty() {
            continue;
        }
        if column >= MAX_COLUMNS {
            return Err(ListError::TooWide { line: row + 1 });
        }
        if text.len().saturating_add(row) > MAX_BYTES {
            return Err(ListError::TooLarge);
        }
        if (row, column) <= at && !text.is_empty() {
            return Err(not_workbook("its cells are out of order"));
        }
        text.push_str(&"\n".repeat(row - at.0));
        text.push_str(&"\t".repeat(column - if row == at.0 { at.1 } else { 0 }));
        text.push_str(&if shown.starts_with('"') {
            format!("\"{}\"", shown.replace('"', "\"\""))
        } else {
            shown.clone()
        });
        if !is_faithful {
            doubt.get_or_insert(Note::Formatted { cell: cell_name(row, column), read: shown });
        }
        at = (row, column);
    }
    Ok((text, doubt.into_iter().collect()))
}

/// A cell's text, and whether the spreadsheet shows the same.
fn shown(value: &DataRef, format: &str) -> (String, bool) {
    match value {
        DataRef::Empty => (String::new(), true),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (tidy(text), true),
        DataRef::SharedString(text) => (tidy(text), true),
        DataRef::Bool(truth) => (truth.to_string().to_uppercase(), true),
        DataRef::Error(error) => (error.to_string(), true),
        DataRef::Int(number) => number_in(*number as f64, format),
        DataRef::Float(number) => number_in(*number, format),
        DataRef::DateTime(moment) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let date = (moment.as_f64() >= 1.0).then(|| format!("{year}-{month:02}-{day:02}"));
            let time =
                (moment.as_f64().fract() > 0.0 || date.is_none()).then(|| format!("{hour}:{minute:02}"));
            (date.into_iter().chain(time).collect::<Vec<_>>().join(" "), false)
        }
    }
}

/// In the General format a spreadsheet shortens a long number to fit its column, which would lose digits here.
fn number_in(number: f64, format: &str) -> (String, bool) {
    let is_plain = format == "@" || format.eq_ignore_ascii_case("General");
    if !is_plain
        && number.abs() < LARGEST_FORMATTED
        && format.len() <= LONGEST_FORMAT
        && let Ok(shown) = ssfmt::format_default(number, format)
    {
        return (tidy(&shown), true);
    }
    // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3.
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    (rounded.to_string(), is_plain)
}

fn cell_name(row: usize, column: usize) -> String {
    let letters = (column / 26).checked_sub(1).into_iter().chain([column % 26]);
    format!("{}{}", letters.map(|letter| char::from(b'A' + letter as u8)).collect::<String>(), row + 1)
}

fn not_workbook(cause: impl ToString) -> ListError {
    ListError::NotWorkbook(tidy(&cause.to_string()))
}

#[test]
fn a_number_is_read_as_its_format_shows_it_and_loses_no_digit() {
    assert_eq!(number_in(1234.5, "#,##0.00"), ("1,234.50".into(), true));
    assert_eq!(number_in(0.5, "# ?/?"), ("1/2".into(), true));
    assert_eq!(number_in(13_812_345_678_901.0, "General"), ("13812345678901".into(), true));
    assert_eq!(number_in(1e20, "0.00"), ("100000000000000000000".into(), false));
}
