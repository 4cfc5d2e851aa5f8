//! The controls that say how a list is read: its encoding, sheet, separator and header.

use lianlian::deck::reading::{Choices, ListError, Separator};
use lianlian_locales::t;
use lianlian_model::decks::list::{List, ListFault, Understood};
use lianlian_model::editor::Revision;
use yew::prelude::*;

use crate::components::{Select, Ui, field, typed};
use crate::wording;

/// What was chosen shows at once, while the last reading is still the one on hand.
pub fn choices(ui: &Ui, choices: &Choices, understood: Option<&Understood>) -> Html {
    let has_header = choices.header.or(understood.map(|understood| understood.has_header)) == Some(true);
    let onchange = ui.on(Revision::Choices(Choices { header: Some(!has_header), ..choices.clone() }));
    let needs_choice = understood.is_none()
        || choices.separator.as_ref().is_some_and(|chosen| *chosen != Separator::Tab)
        || choices.header.is_some();
    html! {
        <details open={needs_choice}>
            <summary>{t!(ui, "how-list-is-read")}</summary>
            <div class="stack">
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
