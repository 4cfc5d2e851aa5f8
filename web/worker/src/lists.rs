//! Word lists.

use lianlian::deck::clipped;
use lianlian::deck::list::{self, Table};
use lianlian::deck::reading::{Choices, ListError};
use lianlian_model::decks::list::{ListAnswer, ListQuestion, SampleRow, Understood, columns_still_chosen};

/// Of what stands for a column in a menu.
const LABEL: usize = 24;
/// Of a cell in the preview.
const CELL: usize = 60;
const FIRST_ROWS: usize = 5;

pub fn answer(question: ListQuestion) -> ListAnswer {
    let answer = match question {
        ListQuestion::Open(file) => {
            list::open(&file.bytes, file.encoding.as_deref(), file.sheet.as_deref()).map(ListAnswer::Opened)
        }
        ListQuestion::Read(text, choices) => read(&text, &choices).map(ListAnswer::Read),
    };
    if let Err(error @ ListError::Damaged(_)) = &answer {
        log::warn!("{error}");
    }
    answer.unwrap_or_else(ListAnswer::Refused)
}

fn read(text: &str, choices: &Choices) -> Result<Understood, ListError> {
    let table = Table::read(text, choices)?;
    let chosen = columns_still_chosen(choices, |column| table.columns.contains(&column));
    let chosen = chosen.unwrap_or_else(|| table.likely_columns());
    let (deck, notes) = table.deck(chosen)?;
    let label = |column| {
        let mut cells = table.header.iter().map(|header| header.cell(column)).chain(table.column(column));
        clipped(cells.find(|cell| !cell.is_empty()).unwrap_or_default(), LABEL)
    };
    // The last row shows that the whole list came.
    let is_shown = |place: usize| place < FIRST_ROWS || place + 1 == table.rows.len();
    let rows = table.rows.iter().zip(table.cards(chosen)).enumerate().filter(|&(place, _)| is_shown(place));
    let sample = rows.map(|(_, (row, read))| SampleRow {
        cells: table.columns.iter().map(|&column| shortened(row.cell(column))).collect(),
        card: read.card.map(|card| card.map(|side| shortened(&side))),
    });
    Ok(Understood {
        sample: sample.collect(),
        has_more_rows: table.rows.len() > FIRST_ROWS + 1,
        separator: table.separator.clone(),
        has_header: table.header.is_some(),
        columns: table.columns.iter().map(|&column| (column, label(column))).collect(),
        chosen,
        deck,
        notes,
        is_run: list::is_run(text),
    })
}

fn shortened(cell: &str) -> String {
    if cell.chars().count() > CELL { clipped(cell, CELL) + "…" } else { cell.into() }
}
