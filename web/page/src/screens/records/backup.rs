//! The card that exports and imports everything.

use lianlian_locales::t;
use lianlian_model::View;
use lianlian_model::archive::ArchiveMessage;
use lianlian_model::records::import::{Counts, Report};
use lianlian_model::records::results::Reading;
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Card, Ui, alert, button, file_button, note, use_ui};
use crate::services::environment::{self, BrowserEnvironment};

#[derive(Clone, PartialEq, Properties)]
pub struct BackupProps {
    pub report: Option<Report>,
    is_reading: bool,
    persistent: Option<bool>,
    /// How many entries in storage could not be read.
    set_aside: usize,
}

impl BackupProps {
    pub fn of(model: View) -> Self {
        Self {
            report: model.import_report(),
            is_reading: model.store().results().reading() == Reading::UnderWay,
            persistent: model.is_persistent(),
            set_aside: model.store().unreadable().len(),
        }
    }
}

#[component]
pub fn Backup(&BackupProps { is_reading, persistent, set_aside, .. }: &BackupProps) -> Html {
    let ui = use_ui();
    let has_asked = use_state(|| false);
    let ask = use_callback((ui.clone(), has_asked.setter()), |_, (ui, has_asked)| {
        has_asked.set(true);
        ui.act(ArchiveMessage::AskToPersist);
    });
    let export = ui.on(Task::ExportBackup { may_be_incomplete: false });
    html! {
        <Card title={t!(ui, "backup")}>
            {note(t!(ui, "backup-contents"))}
            {guidance(&ui)}
            <div class="actions">
                <button class="button primary" disabled={is_reading} onclick={export}>{t!(ui, "export-backup")}</button>
                {file_button(&ui, t!(ui, "import-backup"), ".json,application/json", Task::ImportBackup)}
            </div>
            if persistent == Some(true) {
                {note(t!(ui, "persistent"))}
            } else if persistent == Some(false) {
                {note(t!(ui, "not-persistent"))}
                {note(if *has_asked { t!(ui, "no-promise-yet") } else { t!(ui, "why-persist") })}
                <button class="button" onclick={ask}>{t!(ui, "ask-to-persist")}</button>
            }
            if set_aside > 0 {
                {alert(t!(ui, "set-aside-count", count = set_aside))}
                {button(&ui, t!(ui, "download-set-aside"), Task::DownloadSetAside)}
            }
        </Card>
    }
}

/// What an import added, updated and left.
pub fn account(ui: &Ui, Report { results, games, decks, settings, answers, is_unsaved }: Report) -> Html {
    let lines = [
        (t!(ui, "results"), results),
        (t!(ui, "unfinished-games"), games),
        (t!(ui, "decks"), decks),
        (t!(ui, "answers"), answers),
        (t!(ui, "settings"), settings),
    ];
    html! {
        <Card title={t!(ui, "imported")}>
            if is_unsaved { {alert(t!(ui, "notice-import-not-stored"))} }
            <table class="account">
                <thead>
                    <tr><td /><th>{t!(ui, "added")}</th><th>{t!(ui, "updated")}</th><th>{t!(ui, "left-as-is")}</th></tr>
                </thead>
                <tbody>
                    for (name, Counts { added, updated, left }) in lines {
                        <tr><th scope="row">{name}</th><td>{added}</td><td>{updated}</td><td>{left}</td></tr>
                    }
                </tbody>
            </table>
        </Card>
    }
}

fn guidance(ui: &Ui) -> Html {
    match environment::current() {
        BrowserEnvironment::Ordinary => Html::default(),
        BrowserEnvironment::InApp => html! { <p class="alert">{t!(ui, "cannot-download")}</p> },
        BrowserEnvironment::Safari | BrowserEnvironment::HomeScreen => html! {
            <div class="alert">
                <p>{t!(ui, "home-screen-storage")}</p>
                <ol class="steps">
                    <li>{t!(ui, "home-screen-export")}</li>
                    <li>{t!(ui, "home-screen-import")}</li>
                </ol>
            </div>
        },
    }
}
