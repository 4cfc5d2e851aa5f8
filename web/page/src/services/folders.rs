//! Folders that are dropped on the page.

use js_sys::{Array, Function, Promise};
use lianlian::cause::OrLog;
use lianlian_formats::theme::{MAX_FILES, is_clutter};
use lianlian_model::common::fault::Fault;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

/// The browser gives them only during the drop.
pub fn among(data: &DataTransfer) -> Vec<FileSystemDirectoryEntry> {
    let items = data.items();
    let entries = (0..items.length()).filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?);
    entries.filter(FileSystemEntry::is_directory).map(JsCast::unchecked_into).collect()
}

/// In no order, and without those of its subfolders.
pub async fn files(folder: &FileSystemDirectoryEntry) -> Result<Vec<File>, Fault> {
    let reader = folder.create_reader();
    let mut files = Vec::new();
    // Entries come a batch at a time, and an empty batch ends them.
    loop {
        let batch = answer(|done, failed| reader.read_entries_with_callback_and_callback(done, failed));
        let batch: Array = batch.await?.unchecked_into();
        if batch.length() == 0 {
            return if files.is_empty() { Err(Fault::Empty) } else { Ok(files) };
        }
        for entry in batch.iter().map(JsCast::unchecked_into::<FileSystemFileEntry>) {
            if entry.is_file() && !is_clutter(&entry.name()) {
                let file = answer(|done, failed| {
                    entry.file_with_callback_and_callback(done, failed);
                    Ok(())
                });
                files.push(file.await?.unchecked_into());
            }
        }
        if files.len() > MAX_FILES {
            return Err(Fault::TooMany);
        }
    }
}

async fn answer(ask: impl Fn(&Function, &Function) -> Result<(), JsValue>) -> Result<JsValue, Fault> {
    let mut asked = Ok(());
    let promise = Promise::new(&mut |done, failed| asked = ask(&done, &failed));
    asked.or_log(Fault::Damaged)?;
    JsFuture::from(promise).await.or_log(Fault::Damaged)
}
