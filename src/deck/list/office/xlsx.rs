//! An `.xlsx` file's visible sheets.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::package::{Node, Package, damaged};
use super::sheet::Sheet;
use crate::deck::reading::{ListError, Note};
use crate::deck::tidy;

pub const WORKBOOK: &str = "xl/workbook.xml";
/// Past 15 digits `ssfmt` writes wrong ones.
const LARGEST_FORMATTED: f64 = 1e15;
const LONGEST_FORMAT: usize = 255;

pub fn read(bytes: &[u8], package: &mut Package) -> Result<Vec<Sheet>, ListError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let parts = parts_of_sheets(package)?;
    let mut visible = workbook.sheets_metadata().to_vec();
    visible.retain(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let (mut sheets, mut read) = (Vec::new(), HashSet::new());
    for name in visible.iter().map(|sheet| &sheet.name) {
        // Sheets that shared a part would get round the limit on what is unpacked.
        let part = parts.get(name).filter(|&part| read.insert(part));
        let hidden = hidden_rows(package, part.ok_or_else(|| damaged("a sheet has no part of its own"))?)?;
        let mut sheet = Sheet::after(&sheets, name);
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let (shown, is_faithful) =
                shown(cell.get_value(), format.map_or("General", |format| &format.format_code));
            let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
            if hidden.contains(&row) && !shown.is_empty() {
                sheet.leave_out(row);
                continue;
            }
            sheet.put(row, column, &shown)?;
            if !is_faithful {
                sheet.doubt.get_or_insert(Note::Formatted { cell: cell_name(row, column), read: shown });
            }
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// By each sheet's name.
fn parts_of_sheets(package: &mut Package) -> Result<HashMap<String, String>, ListError> {
    let (mut targets, mut parts) = (HashMap::new(), HashMap::new());
    package.visit("xl/_rels/workbook.xml.rels", &[], |node| {
        if let Node::Start("Relationship", attributes) = node {
            targets.extend(attributes.get("Id").zip(attributes.get("Target")));
        }
        Ok(())
    })?;
    package.visit(WORKBOOK, &[], |node| {
        if let Node::Start("sheet", attributes) = node
            && let Some(target) = attributes.get("id").and_then(|id| targets.get(&id))
        {
            let part = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from);
            parts.extend(attributes.get("name").map(|name| (name, part)));
        }
        Ok(())
    })?;
    Ok(parts)
}

/// From 0. `calamine` does not tell of them.
fn hidden_rows(package: &mut Package, part: &str) -> Result<HashSet<usize>, ListError> {
    let (mut hidden, mut number) = (HashSet::new(), 0usize);
    package.visit(part, &["c"], |node| {
        if let Node::Start("row", attributes) = node {
            number = attributes.number("r").unwrap_or(number.saturating_add(1));
            if matches!(attributes.get("hidden").as_deref(), Some("1" | "true")) {
                hidden.insert(number.saturating_sub(1));
            }
        }
        Ok(())
    })?;
    Ok(hidden)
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

#[test]
fn a_number_is_read_as_its_format_shows_it_and_loses_no_digit() {
    assert_eq!(number_in(1234.5, "#,##0.00"), ("1,234.50".into(), true));
    assert_eq!(number_in(0.5, "# ?/?"), ("1/2".into(), true));
    assert_eq!(number_in(13_812_345_678_901.0, "General"), ("13812345678901".into(), true));
    assert_eq!(number_in(1e20, "0.00"), ("100000000000000000000".into(), false));
}
