//! Choosing among decks, and managing one's own.

use lianlian_formats::save::SavedDraft;
use lianlian_locales::t;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::decks::starters::Starter;
use lianlian_model::editor::EditorMessage;
use lianlian_model::navigation::route::Route;
use lianlian_model::settings::Preference;
use lianlian_model::{Dialog, Message, View};
use lianlian_scene::Picture;
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Card, Icon, Page, Ui, alert, button, primary, round, tile, use_ui};
use crate::screens::editor::screen::drop_zone;
use crate::wording;

const SAMPLE: u8 = 6;

#[derive(PartialEq, Properties)]
pub struct DecksProps {
    /// Each with a few of its pictures.
    decks: Vec<(DeckTitle, Vec<Picture>)>,
    drafts: Vec<SavedDraft>,
    chosen: Option<DeckId>,
    fault: Option<Fault>,
}

impl DecksProps {
    pub fn of(model: View) -> Self {
        let library = model.library();
        Self {
            decks: library
                .all()
                .into_iter()
                .map(|title| (title.clone(), library.sample(&title.id, SAMPLE)))
                .collect(),
            drafts: model.store().drafts().cloned().collect(),
            chosen: library.id_for(model.store().preferences().deck.as_ref(), DeckId::Stickers),
            fault: library.fault(),
        }
    }
}

#[component]
pub fn Decks(DecksProps { decks, drafts, chosen, fault }: &DecksProps) -> Html {
    let ui = use_ui();
    html! {
        <Page title={t!(ui, "themes")}>
            if !drafts.is_empty() {
                <Card title={t!(ui, "unsaved-drafts")}><ul class="history">{for drafts.iter().map(|kept| draft(&ui, kept))}</ul></Card>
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
            if let Some(fault) = fault { {alert(t!(ui, "themes-unread", fault = wording::fault(&ui, *fault)))} }
            <ul class="themes">
                {for decks.iter().map(|(title, sample)| entry(&ui, title, sample, chosen.as_ref() == Some(&title.id)))}
            </ul>
        </Page>
    }
}

fn entry(ui: &Ui, title: &DeckTitle, sample: &[Picture], is_chosen: bool) -> Html {
    let choose = ui.on(Preference::Deck(Some(title.id.clone())));
    html! {
        <li key={title.id.to_string()} class="card" data-chosen={is_chosen.then_some("")}>
            <button class="theme" aria-pressed={is_chosen.to_string()} onclick={choose}>
                <b>{wording::deck(ui, title)}</b>
                <span class="sample" aria-hidden="true">{for sample.iter().cloned().map(Some).map(tile)}</span>
            </button>
            if matches!(title.id, DeckId::Own(_)) {
                <div class="actions">
                    <a class="button" href={Route::Deck(title.id.clone(), None).to_string()}>{t!(ui, "open-deck")}</a>
                    {button(ui, t!(ui, "edit"), EditorMessage::Edit(title.id.clone()))}
                    {button(ui, t!(ui, "export"), Task::ExportDeck(title.clone()))}
                    {button(ui, t!(ui, "delete"), Message::Open(Dialog::DeleteDeck(title.clone())))}
                </div>
            }
        </li>
    }
}

pub fn draft_line(ui: &Ui, draft: &SavedDraft) -> String {
    let name = if draft.name.trim().is_empty() { t!(ui, "my-theme") } else { draft.name.clone() };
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
