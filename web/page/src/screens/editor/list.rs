//! The editor's word list: the text, how it is read, and the cards that come of it.

use lianlian::deck::reading::{Choices, Columns, ListError, Separator};
use lianlian_locales::t;
use lianlian_model::decks::list::{List, ListFault, Understood, columns_still_chosen};
use lianlian_model::editor::{EditorMessage, Revision};
use yew::prelude::*;

use crate::components::{Select, Ui, alert, button, field, note, typed, use_ui};
use crate::wording;

const ROWS_SHOWN: usize = 6;

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub list: List,
}

#[component]
pub fn ListField(ListProps { list }: &ListProps) -> Html {
    let ui = use_ui();
    let oninput = ui.with(|event| Revision::Words(typed(event)));
    let text = html! {
        <textarea rows="4" dir="auto" spellcheck="false" autocapitalize="off" placeholder={t!(ui, "list-example")} value={list.text.clone()} {oninput} />
    };
    let understood = list.reading.as_ref().and_then(|reading| reading.as_deref().ok());
    html! {
        <div class="stack list" aria-busy={list.is_being_read().to_string()}>
            {field(t!(ui, "paste-list"), text)}
            if let Some(Err(fault)) = &list.reading {
                {alert(wording::list_fault(&ui, list.file.as_ref().map(|file| &*file.name), fault))}
            }
            {encoding(&ui, list).unwrap_or_default()}
            if let Some(understood) = understood { {table(&ui, list, understood)} }
            if list.reading.is_some() && !list.text.is_empty() { {choices(&ui, list.choices, understood)} }
            if understood.is_some() { {button(&ui, t!(ui, "add-words"), EditorMessage::AddList)} }
            if list.reading.is_some() && list.text.is_empty() {
                {button(&ui, t!(ui, "leave-file-out"), Revision::Words(String::new()))}
            }
        </div>
    }
}

fn table(ui: &Ui, list: &List, Understood { deck, notes, is_run, separator, .. }: &Understood) -> Html {
    let has_backs = deck.cards.iter().any(|card| card.back.is_some());
    let notes = list.file_notes.iter().chain(notes).take(ROWS_SHOWN).map(|said| wording::list_note(ui, said));
    let count = t!(ui, "list-cards", count = deck.cards.len());
    let row = |card: &lianlian::deck::Card| {
        html! {
            <tr><td dir="auto">{&card.front}</td>if has_backs { <td dir="auto">{card.back.clone()}</td> }</tr>
        }
    };
    // The last row shows that the whole list came.
    let (top, rest) = deck.cards.split_at(deck.cards.len().min(ROWS_SHOWN - 1));
    let is_split = *separator == Separator::Characters;
    let split = Choices { separator: (!is_split).then_some(Separator::Characters), ..Choices::default() };
    html! {
        <>
            if has_backs {
                <table class="understood">
                    <thead><tr><th>{t!(ui, "front")}</th><th>{t!(ui, "card-back")}</th></tr></thead>
                    <tbody>
                        {for top.iter().map(row)}
                        if rest.len() > 1 { <tr aria-hidden="true"><td>{"⋮"}</td><td>{"⋮"}</td></tr> }
                        {rest.last().map(row).unwrap_or_default()}
                    </tbody>
                </table>
            } else {
                <ul class="understood chips">
                    for card in deck.cards.iter().take(5 * ROWS_SHOWN) { <li dir="auto">{&card.front}</li> }
                </ul>
            }
            <div aria-live="polite">{note(wording::sentences(ui, std::iter::once(count).chain(notes)))}</div>
            if *is_run {
                <button class="chip" aria-pressed={is_split.to_string()} onclick={ui.on(Revision::Choices(split))}>
                    {t!(ui, "separator-characters")}
                </button>
            }
        </>
    }
}

/// What was chosen shows at once, while the last reading is still the one on hand.
fn choices(ui: &Ui, choices: Choices, understood: Option<&Understood>) -> Html {
    let separator = choices.separator.or(understood.map(|understood| understood.separator));
    let options =
        Separator::ALL.map(|(separator, name)| (name.into(), wording::separator(ui, separator))).to_vec();
    let chosen = Separator::ALL.iter().position(|known| Some(known.0) == separator);
    let onchoose = ui.with(move |index: usize| {
        Revision::Choices(Choices { separator: Some(Separator::ALL[index].0), columns: None, ..choices })
    });
    let has_header = choices.header.or(understood.map(|understood| understood.has_header)) == Some(true);
    let onchange = ui.on(Revision::Choices(Choices { header: Some(!has_header), ..choices }));
    let needs_choice =
        understood.is_none_or(|understood| understood.columns.len() > 2) || choices != Choices::default();
    html! {
        <details open={needs_choice}>
            <summary>{t!(ui, "how-list-is-read")}</summary>
            <div class="stack">
                if let Some(understood) = understood.filter(|understood| understood.columns.len() > 1) { {columns(ui, choices, understood)} }
                {field(t!(ui, "separator"), html! { <Select {options} {chosen} {onchoose} /> })}
                {field(t!(ui, "has-header"), html! { <input type="checkbox" checked={has_header} {onchange} /> })}
            </div>
        </details>
    }
}

/// Choosing the other side's column swaps the two.
fn columns(ui: &Ui, choices: Choices, Understood { columns, chosen, .. }: &Understood) -> Html {
    let is_there = |column| columns.iter().any(|known| known.0 == column);
    let Columns { front, back } = columns_still_chosen(choices, is_there).unwrap_or(*chosen);
    let select =
        |label, current: Option<usize>, none: Option<String>, with: Box<dyn Fn(Option<usize>) -> Columns>| {
            let named = |(column, label): &(usize, String)| {
                ((column + 1).to_string(), format!("{}: {label}", column + 1))
            };
            let options: Vec<_> =
                columns.iter().map(named).chain(none.map(|name| (String::new(), name))).collect();
            let numbers: Vec<usize> = columns.iter().map(|column| column.0).collect();
            let chosen = numbers.iter().position(|&column| Some(column) == current).or(Some(numbers.len()));
            let onchoose = ui.with(move |index: usize| {
                Revision::Choices(Choices { columns: Some(with(numbers.get(index).copied())), ..choices })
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
fn encoding(ui: &Ui, list: &List) -> Option<Html> {
    let named = list.file.as_ref()?.encoding.as_deref();
    let is_wanted =
        named.is_some() || matches!(list.reading, Some(Err(ListFault::Refused(ListError::Encoding(_)))));
    let options = wording::encodings(ui);
    let chosen = options.iter().position(|(label, _)| label == named.unwrap_or("utf-8"));
    let labels: Vec<String> = options.iter().map(|(label, _)| label.clone()).collect();
    let onchoose = ui.with(move |index: usize| Revision::Encoding(labels[index].clone()));
    is_wanted.then(|| field(t!(ui, "encoding"), html! { <Select {options} {chosen} {onchoose} /> }))
}
