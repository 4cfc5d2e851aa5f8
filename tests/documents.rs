//! Word lists in workbooks and documents.
#![cfg(feature = "lists")]

mod reading;

use std::io::{Cursor, Write};

use lianlian::deck::list::open;
use lianlian::deck::reading::{Choices, ListError, Note, Unsupported};
use reading::{read_with, shown};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn zipped(name: &str, text: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

/// With the notes on the file.
fn cards(bytes: &[u8], sheet: Option<&str>) -> Result<(String, Vec<Note>), ListError> {
    let opened = open(bytes, None, sheet)?;
    let (deck, _) = read_with(&opened.text, Choices { separator: opened.separator, ..Choices::default() })?;
    Ok((shown(&deck), opened.notes))
}

fn ods(tables: &str) -> Vec<u8> {
    let styles = r#"<s:style s:name="off"><s:table-properties t:display="false"/></s:style>"#;
    zipped(
        "content.xml",
        &format!("<o:document-content>{styles}<o:spreadsheet>{tables}</o:spreadsheet></o:document-content>"),
    )
}

fn ods_row(attributes: &str, cells: [&str; 2]) -> String {
    let cells = cells.map(|text| format!("<t:table-cell><x:p>{text}</x:p></t:table-cell>")).concat();
    format!(
        r#"<t:table-row {attributes}>{cells}<t:table-cell t:number-columns-repeated="16382"/></t:table-row>"#
    )
}

fn docx(body: &str) -> Vec<u8> {
    zipped("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"))
}

fn paragraph(runs: &str) -> String {
    format!("<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>{runs}</w:t></w:r></w:p>")
}

#[test]
fn a_workbook_reads_as_it_is_shown() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    let sheet = workbook.add_worksheet().set_name("Words").unwrap();
    sheet.write(0, 1, "Spies").unwrap().write_row(2, 1, ["Word", "Meaning"]).unwrap();
    sheet.write_with_format(3, 1, 7, &Format::new().set_num_format("000")).unwrap();
    sheet
        .write(3, 2, "\"Bond\",\nJames")
        .unwrap()
        .write(4, 1, "1/2")
        .unwrap()
        .write(4, 2, 0.1 + 0.2)
        .unwrap();
    let date = ExcelDateTime::from_ymd(2026, 1, 2).unwrap();
    sheet.write_with_format(5, 1, &date, &Format::new().set_num_format("d-mmm")).unwrap();
    sheet.write_with_format(5, 2, 0.5, &Format::new().set_num_format("0%")).unwrap();
    workbook.add_worksheet().write(0, 0, "more").unwrap();
    let bytes = workbook.save_to_buffer().unwrap();

    let opened = open(&bytes, None, None).unwrap();
    let (deck, _) =
        read_with(&opened.text, Choices { separator: opened.separator, ..Choices::default() }).unwrap();
    assert_eq!(shown(&deck), "007→\"Bond\", James|1/2→0.3|2026-01-02→50%");
    let date = Note::Formatted { cell: "B6".into(), read: "2026-01-02".into() };
    assert_eq!(opened.notes, [date, Note::SkippedSheet("Sheet3".into())]);
    let error = open(&bytes[..bytes.len() / 2], None, None).unwrap_err();
    assert!(matches!(&error, ListError::Damaged(cause) if cause.contains("Zip")), "{error}");
}

#[test]
fn sheets_that_are_alike_are_read_together_and_one_can_be_chosen() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("About").unwrap().write(0, 0, "Learn these").unwrap();
    for (name, column, card) in
        [("Sea", 0, ["mar", "sea"]), ("Sky", 0, ["sol", "sun"]), ("Marks", 1, ["Ann", "7"])]
    {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        sheet.write_row_matrix(0, column, [["Spanish", "English"], card]).unwrap();
    }
    let sky = workbook.worksheet_from_name("Sky").unwrap();
    sky.write(2, 0, "# From the book").unwrap().write_row(3, 0, ["luz", "light"]).unwrap();
    sky.write_row(4, 0, ["old", "viejo"]).unwrap().set_row_hidden(4).unwrap();
    let bytes = workbook.save_to_buffer().unwrap();

    let opened = open(&bytes, None, None).unwrap();
    let (deck, _) =
        read_with(&opened.text, Choices { separator: opened.separator, ..Choices::default() }).unwrap();
    assert_eq!((deck.units(), opened.sheet_lines[1].0), (vec!["Sea", "Sky"], 4));
    let hidden = Note::HiddenRows { sheet: "Sky".into(), row: 5, count: 1 };
    let notes = vec![Note::SkippedSheet("About".into()), hidden.clone(), Note::SkippedSheet("Marks".into())];
    assert_eq!(cards(&bytes, None), Ok(("mar→sea|sol→sun|luz→light".into(), notes)));
    assert_eq!(cards(&bytes, Some("sky")), Ok(("sol→sun|luz→light".into(), vec![hidden])));
    assert!(cards(&bytes, Some("Land")).unwrap_err().to_string().ends_with("About, Sea, Sky, Marks"));
}

#[test]
fn a_sheet_with_another_header_is_not_joined_to_the_words() {
    let mut workbook = Workbook::new();
    for (name, rows) in [
        ("Sea", [["Spanish", "English"], ["mar", "sea"]]),
        ("Marks", [["Pupil", "Mark"], ["A", "7"]]),
        ("Turned", [["English", "Spanish"], ["salt", "sal"]]),
        ("Sky", [["SPANISH", "ENGLISH"], ["sol", "sun"]]),
    ] {
        workbook.add_worksheet().set_name(name).unwrap().write_row_matrix(0, 0, rows).unwrap();
    }
    let skipped = ["Marks", "Turned"].map(|name| Note::SkippedSheet(name.into())).to_vec();
    assert_eq!(cards(&workbook.save_to_buffer().unwrap(), None), Ok(("mar→sea|sol→sun".into(), skipped)));
}

#[test]
fn an_ods_file_reads_as_it_is_shown() {
    let rows = [
        ods_row("", ["half<o:annotation><x:p>easy</x:p></o:annotation>", "50&#160;%"]),
        ods_row(r#"t:visibility="filter""#, ["old", "alt"]),
        ods_row("", ["R&amp;D", "F<x:s/>und E"]),
        ods_row(r#"t:number-rows-repeated="1048000""#, ["", ""]),
    ];
    let hidden_sheet = format!(r#"<t:table t:name="Key" t:style-name="off">{}</t:table>"#, rows[2]);
    let bytes = ods(&format!(r#"{hidden_sheet}<t:table t:name="Words">{}</t:table>"#, rows.concat()));
    let note = Note::HiddenRows { sheet: "Words".into(), row: 2, count: 1 };
    assert_eq!(cards(&bytes, None), Ok(("half→50 %|R&D→F und E".into(), vec![note])));
}

#[test]
fn a_docx_file_gives_its_tables_or_else_its_lines() {
    let row = |cells: [&str; 2]| {
        format!("<w:tr>{}</w:tr>", cells.map(|cell| format!("<w:tc>{}</w:tc>", paragraph(cell))).concat())
    };
    let table = |cells| format!("<w:tbl>{}</w:tbl>", row(cells));
    let edited = "s</w:t><w:delText>ky</w:delText><w:t>ea";
    let tables = [
        paragraph("For Monday, please"),
        table(["mar", edited]),
        paragraph("And - then"),
        table(["sol", "\"the\" sun"]),
    ];
    assert_eq!(cards(&docx(&tables.concat()), None).unwrap().0, "mar→sea|sol→\"the\" sun");
    for mark in [" – ", "</w:t><w:tab/><w:t>"] {
        let lines = [format!("mar{mark}sea"), format!("sol{mark}sun")].map(|line| paragraph(&line));
        assert_eq!(cards(&docx(&lines.concat()), None).unwrap().0, "mar→sea|sol→sun");
    }
}

#[test]
fn a_file_that_is_not_read_is_called_what_it_is() {
    let files = [
        (zipped("collection.anki21b", ""), Unsupported::Anki),
        (zipped("Index/Document.iwa", ""), Unsupported::Apple),
        (b"%PDF-1.7".into(), Unsupported::Pdf),
        (b"\xd0\xcf\x11\xe0".into(), Unsupported::Document),
        (zipped("content.xml", "<o:text/>"), Unsupported::Document),
    ];
    for (bytes, kind) in files {
        assert_eq!(open(&bytes, None, None), Err(ListError::Unsupported(kind)));
    }
}

#[test]
fn a_small_file_that_stands_for_a_huge_one_is_refused() {
    let repeated = ods_row(r#"t:number-rows-repeated="4000000000""#, ["a long word", "another"]);
    assert_eq!(open(&ods(&format!("<t:table>{repeated}</t:table>")), None, None), Err(ListError::TooLarge));
    assert_eq!(open(&docx(&" ".repeat(101 << 20)), None, None), Err(ListError::TooLargeUnpacked));
}
