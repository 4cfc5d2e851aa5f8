//! The card that exports and imports everything.

use lianlian_locales::t;
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Card, alert, button, file_button, note, primary, use_ui};

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    pub may_be_cleared: bool,
    /// How many entries in storage could not be read.
    pub set_aside: usize,
}

#[component]
pub fn Backup(&BackupProps { may_be_cleared, set_aside }: &BackupProps) -> Html {
    let ui = use_ui();
    html! {
        <Card title={t!(ui, "backup")}>
            {note(t!(ui, "backup-contents"))}
            if may_be_cleared { {note(t!(ui, "not-persistent"))} }
            <div class="actions">
                {primary(&ui, t!(ui, "export-everything"), Task::ExportBackup)}
                {file_button(&ui, t!(ui, "import-backup"), ".json,application/json", Task::ImportBackup)}
            </div>
            if set_aside > 0 {
                {alert(t!(ui, "set-aside-count", count = set_aside))}
                {button(&ui, t!(ui, "download-set-aside"), Task::DownloadSetAside)}
            }
        </Card>
    }
}
