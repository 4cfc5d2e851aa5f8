//! The controls that say how a list is read: its encoding, sheet, separator, header and columns.

use lianlian::deck::reading::{Choices, Columns, ListError, Separator};
use lianlian_locales::t;
use lianlian_model::decks::list::{List, ListFault, Understood, columns_still_chosen};
use lianlian_model::editor::Revision;
use yew::prelude::*;

use crate::components::{Select, Ui, field, typed};
use crate::wording;

/// What was chosen shows at once, while the last reading is still the one on hand.
pub fn choices(ui: &Ui, choices: &Choices, understood: Option<&Understood>) -> Html {
    let has_header = choices.header.or(understood.map(|understood| understood.has_header)) == Some(true);
    let onchange = ui.on(Revision::Choices(Choices { header: Some(!has_header), ..choices.clone() }));
    let needs_choice =
        understood.is_none_or(|understood| understood.columns.len() > 2) || *choices != Choices::default();
    html! {
        <details open={needs_choice}>
            <summary>{t!(ui, "how-list-is-read")}</summary>
            <div class="stack">
                if let Some(understood) = understood.filter(|understood| understood.columns.len() > 1) { {columns(ui, choices, understood)} }
                {separator(ui, choices, understood)}
                {field(t!(ui, "has-header"), html! { <input type="checkbox" checked={has_header} {onchange} /> })}
            </div>
        </details>
    }
}

/// The columns that were chosen mean nothing under another separator.
pub fn parted_by(separator: Separator, header: Option<bool>) -> Revision {
    Revision::Choices(Choices { separator: Some(separator), header, columns: None })
}

fn separator(ui: &Ui, choices: &Choices, understood: Option<&Understood>) -> Html {
    let current = choices.separator.as_ref().or(understood.map(|understood| &understood.separator));
    let own_mark = if let Some(Separator::Own(mark)) = current { Some(mark.clone()) } else { None };
    let own = (Separator::Own(own_mark.clone().unwrap_or_default()), "own");
    let all: Vec<(Separator, &str)> = Separator::ALL.into_iter().chain([own]).collect();
    let options: Vec<_> =
        all.iter().map(|(separator, name)| ((*name).into(), wording::separator(ui, separator))).collect();
    let chosen = all.iter().position(|(separator, _)| Some(separator) == current);
    let header = choices.header;
    let onchoose = ui.with(move |index: usize| parted_by(all[index].0.clone(), header));
    let oninput = ui.with(move |event| parted_by(Separator::Own(typed(event)), header));
    html! {
        <>
            {field(t!(ui, "separator"), html! { <Select {options} {chosen} {onchoose} /> })}
            if let Some(value) = own_mark {
                {field(t!(ui, "own-separator"), html! { <input {value} autocapitalize="off" spellcheck="false" {oninput} /> })}
            }
        </>
    }
}

pub fn sheet(ui: &Ui, list: &List) -> Option<Html> {
    let named = &list.file.as_ref().filter(|_| list.sheets.len() > 1)?.sheet;
    let all: Vec<Option<String>> = [None].into_iter().chain(list.sheets.iter().cloned().map(Some)).collect();
    let option = |sheet: &Option<String>| {
        (sheet.clone().unwrap_or_default(), sheet.clone().unwrap_or_else(|| t!(ui, "sheets-alike")))
    };
    let options: Vec<_> = all.iter().map(option).collect();
    let chosen = all.iter().position(|sheet| sheet == named);
    let onchoose = ui.with(move |index: usize| Revision::Sheet(all[index].clone()));
    Some(field(t!(ui, "sheet"), html! { <Select {options} {chosen} {onchoose} /> }))
}

/// Choosing the other side's column swaps the two.
fn columns(ui: &Ui, choices: &Choices, Understood { columns, chosen, .. }: &Understood) -> Html {
    let is_there = |column| columns.iter().any(|known| known.0 == column);
    let Columns { front, back } = columns_still_chosen(choices, is_there).unwrap_or(*chosen);
    let select = |label,
                  current: Option<usize>,
                  none: Option<String>,
                  with: Box<dyn Fn(Option<usize>) -> Columns>| {
        let named = |(column, label): &(usize, String)| {
            ((column + 1).to_string(), format!("{}: {label}", column + 1))
        };
        let options: Vec<_> =
            columns.iter().map(named).chain(none.map(|name| (String::new(), name))).collect();
        let numbers: Vec<usize> = columns.iter().map(|column| column.0).collect();
        let chosen = numbers.iter().position(|&column| Some(column) == current).or(Some(numbers.len()));
        let choices = choices.clone();
        let onchoose = ui.with(move |index: usize| {
            Revision::Choices(Choices { columns: Some(with(numbers.get(index).copied())), ..choices.clone() })
        });
        field(label, html! { <Select {options} {chosen} {onchoose} /> })
    };
    let as_front = move |column: Option<usize>| Columns {
        front: column.unwrap_or(front),
        back: if column == back { Some(front) } else { back },
    };
    let as_back = move |column: Option<usize>| match column {
        Some(column) if column == front => {
            Columns { front: back.unwrap_or(front), back: back.and(Some(front)) }
        }
        _ => Columns { front, back: column },
    };
    html! {
        <>
            {select(t!(ui, "front"), Some(front), None, Box::new(as_front))}
            {select(t!(ui, "card-back"), back, Some(t!(ui, "no-back")), Box::new(as_back))}
        </>
    }
}

/// It stays once it has been used: a wrong encoding may still give text, of a kind.
pub fn encoding(ui: &Ui, list: &List) -> Option<Html> {
    let named = list.file.as_ref()?.encoding.as_deref();
    let is_wanted =
        named.is_some() || matches!(list.reading, Some(Err(ListFault::Refused(ListError::Encoding(_)))));
    let options = wording::encodings(ui);
    let chosen = options.iter().position(|(label, _)| label == named.unwrap_or("utf-8"));
    let labels: Vec<String> = options.iter().map(|(label, _)| label.clone()).collect();
    let onchoose = ui.with(move |index: usize| Revision::Encoding(labels[index].clone()));
    is_wanted.then(|| field(t!(ui, "encoding"), html! { <Select {options} {chosen} {onchoose} /> }))
}
