//! The preview of a list: its first rows and its last, under a role for each column.

use lianlian::deck::reading::{Choices, Note, Role};
use lianlian_locales::t;
use lianlian_model::decks::list::{SampleRow, Understood, columns_still_chosen};
use lianlian_model::editor::Revision;
use yew::prelude::*;

use crate::components::{Select, Ui};
use crate::wording;

pub fn table(ui: &Ui, choices: &Choices, understood: &Understood) -> Html {
    let Understood { columns, chosen, sample, has_more_rows, deck, notes, .. } = understood;
    let may_have_header = notes.iter().any(|note| matches!(note, Note::MaybeHeader { .. }));
    let has_headings = chosen.unit.is_none() && deck.cards.iter().any(|card| !card.unit.is_empty());
    let row = |row: &SampleRow| {
        html! {
            <tr>
                {for columns.iter().zip(&row.cells).map(|((column, _), text)| cell(row, text, chosen.role_of(*column), chosen.note.is_none()))}
                if has_headings { <td dir="auto">{row.card.as_ref().map(|card| card.unit.clone())}</td> }
            </tr>
        }
    };
    let (first, last) = sample.split_at(sample.len().saturating_sub(1));
    html! {
        <div class="scrolls" role="group" aria-label={t!(ui, "list-preview")} tabindex="0">
            <table class="understood" data-maybe-header={may_have_header.then_some("")}>
                <thead>
                    <tr>
                        {for columns.iter().map(|(column, label)| heading(ui, choices, understood, *column, label))}
                        if has_headings { <th>{t!(ui, "unit")}</th> }
                    </tr>
                </thead>
                <tbody>
                    {for first.iter().map(row)}
                    if *has_more_rows { <tr aria-hidden="true"><th colspan={columns.len().to_string()}>{"⋮"}</th></tr> }
                    {for last.iter().map(row)}
                </tbody>
            </table>
        </div>
    }
}

/// What was chosen shows at once, while the last reading is still the one on hand.
fn heading(ui: &Ui, choices: &Choices, understood: &Understood, column: usize, label: &str) -> Html {
    let numbers = || understood.columns.iter().map(|known| known.0);
    let current = columns_still_chosen(choices, |other| numbers().any(|known| known == other))
        .unwrap_or(understood.chosen);
    let spare = current.back.or_else(|| numbers().find(|&other| other != column)).unwrap_or(column);
    let options: Vec<_> =
        Role::ALL.map(|role| (format!("{role:?}").to_lowercase(), wording::role(ui, role))).into();
    let chosen = Role::ALL.iter().position(|&role| role == current.role_of(column));
    let choices = choices.clone();
    let onchoose = ui.with(move |index: usize| {
        Revision::Choices(Choices {
            columns: Some(current.with_role(column, Role::ALL[index], spare)),
            ..choices.clone()
        })
    });
    html! {
        <th class="role">
            <label><span class="unseen">{t!(ui, "column-number", number = column + 1)}</span><Select {options} {chosen} {onchoose} /></label>
            if understood.has_header { <small dir="auto">{label}</small> }
        </th>
    }
}

/// A front is shown as it will be played, with a reading that stood in its own cell.
fn cell(SampleRow { card, .. }: &SampleRow, text: &str, role: Role, has_own_note: bool) -> Html {
    let contents = match (role, card) {
        (Role::Front, Some(card)) if !text.is_empty() => html! {
            <>{&card.front}if has_own_note && !card.note.is_empty() { <small dir="auto">{&card.note}</small> }</>
        },
        (Role::Unit, Some(card)) => html! { {&card.unit} },
        _ => html! { {text} },
    };
    html! { <td dir="auto" data-left-out={(role == Role::LeftOut).then_some("")}>{contents}</td> }
}
