//! The editor's word list: the text, how it is read, and the cards that come of it.

use lianlian::deck::reading::{Choices, Note, Separator};
use lianlian_locales::t;
use lianlian_model::decks::list::{List, Understood};
use lianlian_model::editor::{EditorMessage, Revision};
use yew::prelude::*;

use super::list_choices::{choices, encoding, parted_by, sheet};
use super::list_table::table;
use crate::components::{Ui, alert, button, field, note, typed, use_ui};
use crate::wording;

const WORDS_SHOWN: usize = 30;
const NOTES_SHOWN: usize = 12;

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub list: List,
    /// Whether the deck has cards of text, which a mended list could replace.
    pub can_replace: bool,
}

#[component]
pub fn ListField(ListProps { list, can_replace }: &ListProps) -> Html {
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
            {sheet(&ui, list).unwrap_or_default()}
            if let Some(understood) = understood { {preview(&ui, list, understood)}{doubts(&ui, &list.choices, understood)} }
            if list.reading.is_some() && !list.text.is_empty() { {choices(&ui, &list.choices, understood)} }
            if understood.is_some() { {button(&ui, t!(ui, "add-words"), EditorMessage::AddList)} }
            if understood.is_some() && *can_replace { {button(&ui, t!(ui, "replace-words"), EditorMessage::ReplaceWithList)} }
            if list.reading.is_some() && list.text.is_empty() {
                {button(&ui, t!(ui, "leave-file-out"), Revision::Words(String::new()))}
            }
        </div>
    }
}

fn preview(ui: &Ui, list: &List, understood: &Understood) -> Html {
    let Understood { deck, notes, is_run, separator, columns, .. } = understood;
    let notes =
        list.file_notes.iter().chain(notes).take(NOTES_SHOWN).map(|said| wording::list_note(ui, said));
    let count = t!(ui, "list-cards", count = deck.cards.len());
    let is_split = *separator == Separator::Characters;
    let split = Choices { separator: (!is_split).then_some(Separator::Characters), ..Choices::default() };
    html! {
        <>
            if columns.len() > 1 {
                {table(ui, &list.choices, understood)}
            } else {
                <ul class="understood chips">
                    for card in deck.cards.iter().take(WORDS_SHOWN) { <li dir="auto">{&card.front}</li> }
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

/// One tap for each thing that the reader cannot know. No list of words tells every header, so that is always offered.
fn doubts(ui: &Ui, choices: &Choices, Understood { deck, notes, has_header, .. }: &Understood) -> Html {
    let rival =
        notes.iter().find_map(|note| if let Note::MaybeSeparator(other) = note { Some(other) } else { None });
    let as_header = Revision::Choices(Choices { header: Some(true), ..choices.clone() });
    html! {
        <>
            if !has_header && deck.has_backs() && deck.cards.len() > 1 {
                <button class="chip" onclick={ui.on(as_header)}>{t!(ui, "make-header")}</button>
            }
            if let Some(other) = rival {
                <button class="chip" onclick={ui.on(parted_by(other.clone(), choices.header))}>
                    {t!(ui, "try-separator", separator = wording::separator(ui, other))}
                </button>
            }
        </>
    }
}
