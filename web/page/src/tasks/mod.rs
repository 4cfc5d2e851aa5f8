//! Work that takes several services, or some time, and tells the model how it went.

mod backup;
mod deck_files;
mod deck_list;
mod editing;
mod handle;
mod intake;
mod reports;
mod spreadsheet;

pub use deck_list::list_deleted;
pub use handle::Handle;
use lianlian_model::platform::notice::Notice;
pub use reports::store_report;
use wasm_bindgen_futures::spawn_local;

use crate::action::Task;
use crate::services::environment::{self, BrowserEnvironment};
use crate::services::{address, storage};

#[inline(never)]
pub fn run(task: Task, handle: &Handle) {
    let handle = handle.clone();
    match task {
        Task::DownloadDeck(..)
        | Task::ExportBackup { .. }
        | Task::ExportResults(..)
        | Task::DownloadReport(..)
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
        Task::Adjust(card, adjustment) => spawn_local(editing::adjust(card, *adjustment, handle)),
        Task::Go(route) => address::go(&route),
        Task::DownloadDeck(id, name, kind) => spawn_local(deck_files::download(id, name, kind, handle)),
        Task::RenameDeck(id, name) => spawn_local(deck_list::rename(id, name, handle)),
        Task::DuplicateDeck(id) => spawn_local(deck_list::duplicate(id, handle)),
        Task::DeleteDeck(id) => spawn_local(deck_list::delete(id, handle)),
        Task::RestoreDeck(id) => spawn_local(deck_list::restore(id, handle)),
        Task::DiscardDeleted(id) => spawn_local(deck_list::discard_deleted(id, handle)),
        Task::DeleteWithoutUndo(id) => spawn_local(deck_list::delete_without_undo(id, handle)),
        Task::ImportBackup(files) => spawn_local(backup::import(files, handle)),
        Task::ExportBackup { may_be_incomplete } => spawn_local(backup::export(may_be_incomplete, handle)),
        Task::DownloadSetAside => backup::download_set_aside(&handle),
        Task::ExportResults(group, text) => spreadsheet::export(group.as_ref(), &text, &handle),
        Task::DownloadReport(report, text) => reports::download(&report, &text, &handle),
        Task::Reload => {
            storage::flush();
            address::reload();
        }
    }
}
