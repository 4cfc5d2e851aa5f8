//! Word lists.

use lianlian::deck::clipped;
use lianlian::deck::list::{self, Table};
use lianlian::deck::reading::{Choices, ListError};
use lianlian_model::decks::list::{ListAnswer, ListQuestion, Understood, columns_still_chosen};

/// Of what stands for a column in a menu.
const LABEL: usize = 24;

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
    Ok(Understood {
        separator: table.separator.clone(),
        has_header: table.header.is_some(),
        columns: table.columns.iter().map(|&column| (column, label(column))).collect(),
        chosen,
        deck,
        notes,
        is_run: list::is_run(text),
    })
}
