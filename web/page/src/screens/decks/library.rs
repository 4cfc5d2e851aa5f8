//! Choosing among decks, and managing one's own.

use std::rc::Rc;

use lianlian_formats::save::SavedDraft;
use lianlian_locales::t;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::cards::Deck;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::{DeckTitle, has_words_of};
use lianlian_model::decks::starters::Starter;
use lianlian_model::editor::EditorMessage;
use lianlian_model::navigation::route::Route;
use lianlian_model::settings::Preference;
use lianlian_model::{DeckMessage, Dialog, Message, View};
use lianlian_scene::Picture;
use yew::prelude::*;

use crate::action::{FileKind, Task};
use crate::components::{
    Card, Icon, More, Page, Ui, alert, button, note, primary, round, tile, typed, use_ui,
};
use crate::screens::editor::screen::drop_zone;
use crate::services::device::natural_order;
use crate::wording;

const SAMPLE: u8 = 6;

#[derive(PartialEq, Properties)]
pub struct DecksProps {
    /// By name, so that a deleted deck stays in its place.
    own: Vec<Entry>,
    built_in: Vec<Entry>,
    drafts: Vec<SavedDraft>,
    chosen: Option<DeckId>,
    latest_deleted: Option<DeckTitle>,
    fault: Option<Fault>,
}

#[derive(PartialEq)]
struct Entry {
    title: DeckTitle,
    /// `None` while it loads, or if it cannot be read.
    deck: Option<Rc<Deck>>,
    sample: Vec<Picture>,
    is_deleted: bool,
}

impl DecksProps {
    pub fn of(model: View) -> Self {
        let library = model.library();
        let listed = library.all().into_iter().map(|title| Entry {
            deck: library.preview(&title.id).cloned(),
            sample: library.sample(&title.id, SAMPLE),
            title,
            is_deleted: false,
        });
        let (mut own, built_in): (Vec<_>, Vec<_>) = listed.partition(|entry| entry.title.id.is_own());
        let deleted = |title: &DeckTitle| Entry {
            title: title.clone(),
            deck: None,
            sample: Vec::new(),
            is_deleted: true,
        };
        own.extend(library.deleted().iter().map(deleted));
        own.sort_by(|a, b| {
            let [a_name, b_name] = [a, b].map(|entry| entry.title.name.as_deref().unwrap_or_default());
            natural_order(a_name, b_name).then_with(|| a.title.id.to_string().cmp(&b.title.id.to_string()))
        });
        Self {
            own,
            built_in,
            drafts: model.store().drafts().cloned().collect(),
            chosen: library.id_for(model.store().preferences().deck.as_ref(), DeckId::Stickers),
            latest_deleted: library.deleted().last().cloned(),
            fault: library.fault(),
        }
    }
}

#[component]
pub fn Decks(DecksProps { own, built_in, drafts, chosen, latest_deleted, fault }: &DecksProps) -> Html {
    let ui = use_ui();
    let query = use_state(String::new);
    let oninput = use_callback(query.setter(), |event, query| query.set(typed(event)));
    let is_found =
        |entry: &&Entry| has_words_of(&query, &wording::deck(&ui, &entry.title), entry.deck.as_deref());
    let found: Vec<&Entry> = own.iter().chain(built_in).filter(is_found).collect();
    html! {
        <Page title={t!(ui, "decks")}>
            if !drafts.is_empty() {
                <Card title={t!(ui, "unsaved-drafts")}><ul class="history drafts">{for drafts.iter().map(|kept| draft(&ui, kept))}</ul></Card>
            }
            <Card title={t!(ui, "own-pictures")}>
                {primary(&ui, t!(ui, "type-words"), EditorMessage::Begin)}
                {drop_zone(&ui)}
                <div class="chips" role="group" aria-label={t!(ui, "starter-decks")}>
                    for id in Starter::ALL.map(DeckId::Starter) {
                        <a class="chip" href={Route::Deck(id.clone(), None).to_string()}>{wording::deck(&ui, &DeckTitle { id, name: None })}</a>
                    }
                </div>
            </Card>
            if let Some(fault) = fault { {alert(t!(ui, "decks-unread", fault = wording::fault(&ui, *fault)))} }
            if !own.is_empty() || !query.is_empty() {
                <input class="search" type="search" dir="auto" aria-label={t!(ui, "search-decks")} placeholder={t!(ui, "search-decks")} value={(*query).clone()} {oninput} />
            }
            if found.is_empty() { <p>{t!(ui, "no-deck-found")}</p> } else { {note(t!(ui, "about-choosing-deck"))} }
            <ul class="themes">
                for found in found {
                    {if found.is_deleted { deleted(&ui, &found.title, latest_deleted.as_ref() == Some(&found.title)) } else { entry(&ui, found, chosen.as_ref() == Some(&found.title.id)) }}
                }
            </ul>
        </Page>
    }
}

fn entry(ui: &Ui, Entry { title, deck, sample, .. }: &Entry, is_chosen: bool) -> Html {
    let id = &title.id;
    let name = wording::deck(ui, title);
    let file = |kind| Task::DownloadDeck(id.clone(), name.clone(), kind);
    let is_text = deck.as_ref().is_some_and(|deck| !deck.cards.iter().any(|card| card.has_picture()));
    html! {
        <li key={id.to_string()} class="card" data-chosen={is_chosen.then_some("")}>
            <button class="theme" aria-pressed={is_chosen.to_string()} onclick={ui.on(Preference::Deck(Some(id.clone())))}>
                <b dir="auto">{&name}</b>
                <span class="sample" aria-hidden="true">{for sample.iter().cloned().map(Some).map(tile)}</span>
            </button>
            if id.is_own() {
                <div class="actions">
                    <a class="button" href={Route::Deck(id.clone(), None).to_string()}>{t!(ui, "open-deck")}</a>
                    {button(ui, t!(ui, "edit"), EditorMessage::Edit(id.clone()))}
                    {button(ui, t!(ui, "share-deck"), DeckMessage::ShareOwn(id.clone()))}
                </div>
                <More>
                    <div class="actions">
                        {button(ui, t!(ui, "rename"), Message::Open(Dialog::RenameDeck(title.clone())))}
                        {button(ui, t!(ui, "duplicate"), Task::DuplicateDeck(id.clone()))}
                        {button(ui, t!(ui, "export-deck"), file(FileKind::Deck))}
                        if is_text { {button(ui, t!(ui, "export-csv"), file(FileKind::Csv))} }
                        {button(ui, t!(ui, "delete"), Task::DeleteDeck(id.clone()))}
                    </div>
                </More>
            } else if *id != DeckId::Numbers {
                <a class="quiet" href={Route::Deck(id.clone(), None).to_string()} aria-label={format!("{}: {name}", t!(ui, "open-deck"))}>{t!(ui, "open-deck")}</a>
            }
        </li>
    }
}

fn deleted(ui: &Ui, title: &DeckTitle, is_latest: bool) -> Html {
    let words = t!(ui, "deck-deleted", name = wording::deck(ui, title));
    html! {
        <li key={format!("deleted {}", title.id)} class="card" data-latest-deleted={is_latest.then_some("")}>
            <p>{&words}</p>
            <div class="actions" role="group" aria-label={words.clone()}>
                {primary(ui, t!(ui, "undo-delete"), Task::RestoreDeck(title.id.clone()))}
                {button(ui, t!(ui, "delete-for-good"), Task::DiscardDeleted(title.id.clone()))}
            </div>
        </li>
    }
}

pub fn draft_line(ui: &Ui, draft: &SavedDraft) -> String {
    let name = if draft.name.trim().is_empty() { t!(ui, "my-deck") } else { draft.name.clone() };
    format!("{name} · {}", t!(ui, "card-count", count = draft.card_count()))
}

fn draft(ui: &Ui, draft: &SavedDraft) -> Html {
    html! {
        <li>
            <span>{draft_line(ui, draft)}</span>
            {button(ui, t!(ui, "go-on"), EditorMessage::Edit(DeckId::Own(draft.id.clone())))}
            {round(ui, Icon::BIN, t!(ui, "discard-draft"), Message::Open(Dialog::DiscardDraft(draft.clone())))}
        </li>
    }
}
