//! How the time to read a word list grows with its rows.

use std::hint::black_box;
use std::time::{Duration, Instant};

use lianlian::deck::list::{Table, open};
use lianlian::deck::reading::{Choices, MAX_ROWS};
use rust_xlsxwriter::Workbook;

const RUNS: usize = 9;

type Writer = fn(usize) -> Vec<u8>;

fn main() {
    let kinds: [(&str, Writer); 6] = [
        ("CSV, four columns", |rows| text("Week,Word,Pinyin,Meaning\n", rows, |row| cells(row).join(","))),
        ("Pairs with dashes", |rows| text("", rows, |row| format!("word {row} - 词{row}"))),
        ("Units under headings", |rows| {
            text("", rows, |row| {
                if row % 10 == 0 { format!("# Week {row}") } else { format!("word {row}\t词{row}") }
            })
        }),
        ("Anki, with ruby", |rows| {
            text("#html:true\n", rows, |row| format!("<ruby>山<rt>やま</rt></ruby>{row}\thill {row}"))
        }),
        ("Markdown", |rows| text("A | B\n--|--\n", rows, |row| format!("**word {row}** | 词{row}"))),
        ("Workbook", workbook),
    ];
    println!("| List | 2,000 rows | 20,000 rows | Ratio |\n| --- | --- | --- | --- |");
    for (name, write) in kinds {
        // A header counts as a row.
        let [short, long] = [MAX_ROWS / 10, MAX_ROWS].map(|rows| median(&write(rows - 1)));
        println!("| {name} | {short:.1?} | {long:.1?} | {:.1} |", long.div_duration_f64(short));
    }
}

/// Every row is made a card, though a deck would take only the first 5,000.
fn median(file: &[u8]) -> Duration {
    let mut times: [Duration; RUNS] = std::array::from_fn(|_| {
        let start = Instant::now();
        let opened = open(file, None, None).expect("the file opens");
        let choices = Choices { separator: opened.separator, ..Choices::default() };
        let table = Table::read(&opened.text, &choices).expect("the list is read");
        black_box(table.cards(table.likely_columns()).collect::<Vec<_>>());
        start.elapsed()
    });
    times.sort_unstable();
    times[RUNS / 2]
}

fn cells(row: usize) -> [String; 4] {
    [format!("Week {}", row / 25), format!("词{row}"), format!("cí {row}"), format!("word {row}")]
}

fn text(top: &str, rows: usize, line: fn(usize) -> String) -> Vec<u8> {
    (top.to_owned() + &(0..rows).map(line).collect::<Vec<_>>().join("\n")).into_bytes()
}

fn workbook(rows: usize) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, (0..rows).map(cells)).expect("it fits a sheet");
    workbook.save_to_buffer().expect("it is written to memory")
}
