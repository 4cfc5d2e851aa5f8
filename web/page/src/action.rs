//! What a screen can ask for.

use lianlian_formats::device_theme::Crop;
use lianlian_locales::Language;
use lianlian_model::Message;
use lianlian_model::themes::draft::DraftFace;
use lianlian_model::themes::id::ThemeId;
use lianlian_model::themes::shelf::Theme;
use web_sys::File;

#[derive(Clone)]
pub enum Action {
    Send(Message),
    Run(Task),
    Zoom(f64),
}

/// Work that begins in the browser, and reaches the model as messages, if at all.
#[derive(Clone)]
pub enum Task {
    AddFiles(Vec<File>),
    Adjust { face: DraftFace, name: String, crop: Crop },
    EditTheme(Theme),
    ExportTheme(Theme),
    DeleteTheme(ThemeId),
    ImportBackup(Vec<File>),
    ExportBackup,
    DownloadSetAside,
    SetLanguage(Language),
    Reload,
}

impl<T: Into<Message>> From<T> for Action {
    fn from(message: T) -> Self {
        Self::Send(message.into())
    }
}

impl From<Task> for Action {
    fn from(task: Task) -> Self {
        Self::Run(task)
    }
}
