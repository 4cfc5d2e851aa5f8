//! Making a deck of words and pictures.

use lianlian::deck::MAX_NAME;
use lianlian_locales::t;
use lianlian_model::common::fault::Fault;
use lianlian_model::editor::{Draft, DraftCard, EditorMessage, EditorView, Revision, Skipped};
use lianlian_model::games;
use lianlian_model::platform::effect::AfterSaving;
use lianlian_model::{Dialog, Message};
use yew::prelude::*;

use super::list::ListField;
use super::side_languages::side_languages;
use crate::action::Task;
use crate::components::{
    Card, Face, Page, Ui, button, field, file_button, note, sides, typed, unit_heading, use_page, use_ui,
};
use crate::wording;

const ACCEPTED: &str = "image/*,.heic,.zip,.txt,.csv,.tsv,.md,.xlsx,.ods,.docx,text/plain,text/csv";

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub editor: EditorView,
}

#[component]
pub fn Editor(EditorProps { editor }: &EditorProps) -> Html {
    let EditorView { draft, kept, can_save } = editor;
    let ui = use_ui();
    let save = |class: &'static str, label: String, then| {
        let onclick = ui.on(EditorMessage::Save(t!(ui, "my-deck"), then));
        html! { <button {class} disabled={!can_save} {onclick}>{label}</button> }
    };
    let name = html! {
        <input
            maxlength={MAX_NAME.to_string()}
            placeholder={t!(ui, "my-deck")}
            value={draft.deck.name.clone()}
            oninput={ui.with(|event| Revision::Name(typed(event)))}
        />
    };
    let games = games::for_cards(draft.has_backs());
    let first = games::first_for_cards(draft.has_backs());
    let class_of = |game| if Some(game) == first { "button primary" } else { "button" };
    html! {
        <Page title={t!(ui, "your-deck")}>
            <section class="card">
                {field(t!(ui, "name"), name)}
                <ListField list={draft.list.clone()} can_replace={draft.deck.cards.iter().any(|card| !card.has_picture())} />
                {drop_zone(&ui)}
                if let Some(percent) = draft.progress {
                    <progress aria-label={t!(ui, "reading-pictures")} max="100" value={percent.to_string()} />
                }
                if !draft.skipped.is_empty() { {skipped(&ui, &draft.skipped)} }
            </section>
            if !draft.deck.cards.is_empty() { <Cards draft={draft.clone()} /> }
            if draft.has_words() { {side_languages(&ui, &draft.deck.languages)} }
            if let Some(kept) = kept.clone().filter(|_| draft.progress.is_none()) {
                {button(&ui, t!(ui, "discard-draft"), Message::Open(Dialog::DiscardDraft(kept)))}
            }
            <div class="card next-steps" data-games={games.clone().count().to_string()}>
                {for games.map(|game| save(class_of(game), wording::play_game(&ui, game), AfterSaving::Play(game)))}
                {save("button", t!(ui, "share-deck"), AfterSaving::Share)}
                {save("button", t!(ui, "save"), AfterSaving::ShowDecks)}
            </div>
        </Page>
    }
}

pub fn drop_zone(ui: &Ui) -> Html {
    html! {
        <div class="drop">
            {file_button(ui, t!(ui, "choose-pictures"), ACCEPTED, Task::AddFiles)}
            {note(t!(ui, "drop-pictures"))}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CardsProps {
    draft: Draft,
}

#[component]
fn Cards(CardsProps { draft }: &CardsProps) -> Html {
    let ui = use_ui();
    let (shown, more) = use_page(draft.deck.cards.len());
    let is_paired = draft.pairs_names();
    let is_plain = |card: &DraftCard| {
        card.back.is_none() && card.note.is_empty() && card.unit.is_empty() && card.sounds.is_empty()
    };
    let is_in_rows = !draft.deck.cards.iter().all(is_plain);
    let repeats = (draft.repeats > 0).then(|| t!(ui, "list-repeats", count = draft.repeats));
    // Without keys, a card that is added would take over the element, and the focus, of the one before it.
    let entry = |(place, card): (usize, &DraftCard)| {
        let onclick = ui.on(Message::Open(Dialog::Adjust(card.clone())));
        html! {
            <li key={place}>
                {unit_heading(&ui, &draft.deck.cards, place)}
                if is_in_rows {
                    <button class="pair" {onclick}>{sides(&ui, &card.as_ref().map(|side| side.picture.clone()))}</button>
                } else {
                    <button class="tile" aria-label={card.front.name().to_owned()} {onclick}><Face picture={card.front.picture.clone()} /></button>
                }
            </li>
        }
    };
    html! {
        <Card title={t!(ui, "card-count", count = draft.deck.cards.len())}>
            {note(wording::sentences(&ui, repeats.into_iter().chain([t!(ui, "tap-to-adjust")])))}
            if is_paired || draft.deck.cards.iter().any(|card| card.has_picture() && card.back.is_none()) {
                {field(t!(ui, "pair-names"), html! { <input type="checkbox" checked={is_paired} onchange={ui.on(Revision::PairNames(!is_paired))} /> })}
            }
            <ul class={if is_in_rows { "pairs" } else { "faces" }}>{for draft.deck.cards.iter().take(shown).enumerate().map(entry)}</ul>
            {more}
        </Card>
    }
}

/// All that are past the limit share one line.
fn skipped(ui: &Ui, all: &[Skipped]) -> Html {
    let is_surplus = |skipped: &Skipped| skipped.fault == Fault::TooMany;
    let first = all.iter().position(is_surplus);
    let count = all.iter().filter(|one| is_surplus(one)).count();
    let shown = all.iter().enumerate().filter(|(place, one)| !is_surplus(one) || Some(*place) == first);
    let line = |(place, Skipped { name, fault, card }): (usize, &Skipped)| {
        let is_many = Some(place) == first && count > 1;
        let name = if is_many { t!(ui, "and-more", name = name, count = count - 1) } else { name.clone() };
        html! {
            <li>
                <span>{t!(ui, "skipped", name = name, fault = wording::fault(ui, *fault))}</span>
                if let Some(card) = card {
                    <button class="chip" onclick={ui.on(Revision::Keep(card.clone()))}>{t!(ui, "keep-it")}</button>
                }
            </li>
        }
    };
    html! { <div class="alert" role="alert"><ul class="skipped">{for shown.map(line)}</ul></div> }
}
