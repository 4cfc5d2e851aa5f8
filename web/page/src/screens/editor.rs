//! Making a theme from pictures or words.

use lianlian_formats::save::SavedDraft;
use lianlian_locales::t;
use lianlian_model::Message;
use lianlian_model::effect::AfterSaving;
use lianlian_model::message::{Dialog, ThemeMessage};
use lianlian_model::themes::draft::{Draft, DraftFace, MAX_NAME, Revision, Skipped};
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Card, Face, Page, Ui, button, field, file_button, note, typed, use_ui};
use crate::services::device;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub draft: Draft,
    /// `None` while nothing is unsaved.
    pub kept: Option<SavedDraft>,
}

#[component]
pub fn Editor(EditorProps { draft, kept }: &EditorProps) -> Html {
    let ui = use_ui();
    let save = |class: &'static str, label: String, then| {
        let onclick = ui.on(ThemeMessage::Save(t!(ui, "my-theme"), then));
        html! { <button {class} disabled={!draft.can_be_saved()} {onclick}>{label}</button> }
    };
    let name = html! {
        <input
            maxlength={MAX_NAME.to_string()}
            placeholder={t!(ui, "my-theme")}
            value={draft.name.clone()}
            oninput={ui.with(|event| Revision::Name(typed(event)))}
        />
    };
    let oninput = ui.with(|event| Revision::Words(device::normalised(&typed(event))));
    let count = [t!(ui, "draft-faces", count = draft.faces.len()), t!(ui, "tap-to-adjust")];
    html! {
        <Page title={t!(ui, "your-theme")}>
            <section class="card">
                {field(t!(ui, "name"), name)}
                <div class="actions">
                    {save("button primary", t!(ui, "play-link"), AfterSaving::PlayLink)}
                    {save("button primary", t!(ui, "play-memory"), AfterSaving::PlayMemory)}
                    {save("button", t!(ui, "save"), AfterSaving::ShowThemes)}
                </div>
                if let Some(percent) = draft.progress {
                    <progress aria-label={t!(ui, "reading-pictures")} max="100" value={percent.to_string()} />
                }
                if !draft.skipped.is_empty() {
                    <div class="alert" role="alert"><ul class="skipped">{for draft.skipped.iter().map(|file| skipped(&ui, file))}</ul></div>
                }
                {note(wording::sentences(&ui, count))}
                if !draft.faces.is_empty() {
                    <ul class="faces">{for draft.faces.iter().map(|drafted| face(&ui, drafted))}</ul>
                }
                {drop_zone(&ui)}
            </section>
            <Card title={t!(ui, "words")}>
                {field(t!(ui, "part-words"), html! { <textarea rows="3" value={draft.words.clone()} {oninput} /> })}
                {button(&ui, t!(ui, "add-words"), Revision::AddWords)}
            </Card>
            if let Some(kept) = kept.clone().filter(|_| draft.progress.is_none()) {
                {button(&ui, t!(ui, "discard-draft"), Message::Open(Dialog::DiscardDraft(kept)))}
            }
        </Page>
    }
}

pub fn drop_zone(ui: &Ui) -> Html {
    html! {
        <div class="drop">
            {file_button(ui, t!(ui, "choose-pictures"), "image/*,.heic,.zip", Task::AddFiles)}
            {note(t!(ui, "drop-pictures"))}
        </div>
    }
}

fn skipped(ui: &Ui, Skipped { name, fault, face }: &Skipped) -> Html {
    html! {
        <li>
            <span>{t!(ui, "skipped", name = name, fault = wording::fault(ui, *fault))}</span>
            if let Some(face) = face {
                <button class="chip" onclick={ui.on(Revision::Keep(face.clone()))}>{t!(ui, "keep-it")}</button>
            }
        </li>
    }
}

fn face(ui: &Ui, face: &DraftFace) -> Html {
    let adjust = ui.on(Message::Open(Dialog::Adjust(face.clone())));
    html! {
        <li>
            <button class="tile" aria-label={face.stored.name.clone()} onclick={adjust}>
                <Face picture={face.picture.clone()} />
            </button>
        </li>
    }
}
