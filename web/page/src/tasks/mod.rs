//! Work that takes several services, or some time, and tells the model how it went.

mod backup;
mod editing;
mod handle;
mod intake;
mod one_file;
mod spreadsheet;

pub use handle::Handle;
use lianlian_model::platform::notice::Notice;
use wasm_bindgen_futures::spawn_local;

use crate::action::Task;
use crate::services::environment::{self, BrowserEnvironment};
use crate::services::{address, storage};

pub fn run(task: Task, handle: &Handle) {
    let handle = handle.clone();
    match task {
        Task::ExportDeck(_)
        | Task::DownloadGame { .. }
        | Task::ExportBackup { .. }
        | Task::ExportResults(..)
        | Task::DownloadSetAside
            if environment::current() == BrowserEnvironment::InApp =>
        {
            handle.notify(Notice::CannotDownload)
        }
        Task::AddFiles(files) => spawn_local(async move {
            let (backups, others) = backup::set_apart(files).await;
            editing::add_files(others, handle.clone());
            backup::import(backups, handle).await;
        }),
        Task::AddFolder(folder) => spawn_local(editing::add_folder(folder, handle)),
        Task::Adjust { card, name, crop, back } => {
            spawn_local(editing::adjust(card, name, crop, back, handle))
        }
        Task::Go(route) => address::go(&route),
        Task::ExportDeck(title) => spawn_local(editing::export(title, handle)),
        Task::DownloadGame { id, name } => spawn_local(one_file::download(id, name, handle)),
        Task::DeleteDeck(id) => spawn_local(editing::delete(id, handle)),
        Task::ImportBackup(files) => spawn_local(backup::import(files, handle)),
        Task::ExportBackup { may_be_incomplete } => spawn_local(backup::export(may_be_incomplete, handle)),
        Task::DownloadSetAside => backup::download_set_aside(&handle),
        Task::ExportResults(group, text) => spreadsheet::export(group.as_ref(), &text, &handle),
        Task::Reload => {
            storage::flush();
            address::reload();
        }
    }
}
