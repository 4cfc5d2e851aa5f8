//! Choosing among decks, and managing one's own.

use lianlian_formats::save::SavedDraft;
use lianlian_locales::t;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::ThemeId;
use lianlian_model::decks::shelf::Theme;
use lianlian_model::decks::starters::Starter;
use lianlian_model::message::{Dialog, ThemeMessage};
use lianlian_model::navigation::route::Route;
use lianlian_model::settings::Preference;
use lianlian_model::{Message, Model};
use lianlian_scene::Picture;
use yew::prelude::*;

use super::editor::drop_zone;
use crate::action::Task;
use crate::components::{Card, Icon, Page, Ui, alert, button, primary, round, tile, use_ui};
use crate::wording;

const SAMPLE: u8 = 6;

#[derive(PartialEq, Properties)]
pub struct ThemesProps {
    /// Each with a few of its pictures.
    themes: Vec<(Theme, Vec<Picture>)>,
    drafts: Vec<SavedDraft>,
    chosen: Option<ThemeId>,
    fault: Option<Fault>,
}

impl ThemesProps {
    pub fn of(model: &Model) -> Self {
        let shelf = model.shelf();
        Self {
            themes: shelf
                .all()
                .into_iter()
                .map(|theme| (theme.clone(), shelf.sample(&theme.id, SAMPLE)))
                .collect(),
            drafts: model.store().drafts().cloned().collect(),
            chosen: shelf.theme_for(model.store().preferences().theme.as_ref(), ThemeId::Stickers),
            fault: shelf.fault(),
        }
    }
}

#[component]
pub fn Themes(ThemesProps { themes, drafts, chosen, fault }: &ThemesProps) -> Html {
    let ui = use_ui();
    html! {
        <Page title={t!(ui, "themes")}>
            if !drafts.is_empty() {
                <Card title={t!(ui, "unsaved-drafts")}><ul class="history">{for drafts.iter().map(|kept| draft(&ui, kept))}</ul></Card>
            }
            <Card title={t!(ui, "own-pictures")}>
                {primary(&ui, t!(ui, "type-words"), ThemeMessage::Begin)}
                {drop_zone(&ui)}
                <div class="chips" role="group" aria-label={t!(ui, "starter-decks")}>
                    for id in Starter::ALL.map(ThemeId::Starter) {
                        <a class="chip" href={Route::Deck(id.clone(), None).to_string()}>{wording::theme(&ui, &Theme { id, name: None })}</a>
                    }
                </div>
            </Card>
            if let Some(fault) = fault { {alert(t!(ui, "themes-unread", fault = wording::fault(&ui, *fault)))} }
            <ul class="themes">
                {for themes.iter().map(|(theme, sample)| entry(&ui, theme, sample, chosen.as_ref() == Some(&theme.id)))}
            </ul>
        </Page>
    }
}

fn entry(ui: &Ui, theme: &Theme, sample: &[Picture], is_chosen: bool) -> Html {
    let choose = ui.on(Preference::Theme(Some(theme.id.clone())));
    html! {
        <li key={theme.id.to_string()} class="card" data-chosen={is_chosen.then_some("")}>
            <button class="theme" aria-pressed={is_chosen.to_string()} onclick={choose}>
                <b>{wording::theme(ui, theme)}</b>
                <span class="sample" aria-hidden="true">{for sample.iter().cloned().map(Some).map(tile)}</span>
            </button>
            if matches!(theme.id, ThemeId::Own(_)) {
                <div class="actions">
                    <a class="button" href={Route::Deck(theme.id.clone(), None).to_string()}>{t!(ui, "open-deck")}</a>
                    {button(ui, t!(ui, "edit"), ThemeMessage::Edit(theme.id.clone()))}
                    {button(ui, t!(ui, "export"), Task::ExportTheme(theme.clone()))}
                    {button(ui, t!(ui, "delete"), Message::Open(Dialog::DeleteTheme(theme.clone())))}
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
            {button(ui, t!(ui, "go-on"), ThemeMessage::Edit(ThemeId::Own(draft.id.clone())))}
            {round(ui, Icon::BIN, t!(ui, "discard-draft"), Message::Open(Dialog::DiscardDraft(draft.clone())))}
        </li>
    }
}
