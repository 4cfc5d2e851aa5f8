//! The page's comings and goings, other tabs, and what is dropped or pasted anywhere.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use lianlian_model::archive::ArchiveMessage;
use lianlian_model::decks::id::DeckId;
use lianlian_model::editor::{EditorMessage, Revision};
use lianlian_model::navigation::route::Route;
use lianlian_model::platform::edit::Edit;
use lianlian_model::progress::ProgressMessage;
use lianlian_model::{BrowserMessage, DeckMessage};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Event, EventTarget, HtmlInputElement, HtmlTextAreaElement,
    PageTransitionEvent, StorageEvent,
};
use yew::Callback;

use crate::action::{Action, Task};
use crate::services::{address, device, files, folders, storage, tabs};
use crate::tasks::Handle;

pub fn listen(handle: &Handle, act: &Callback<Action>) {
    on(&window(), "hashchange", handle, |_, handle| {
        address::mark_visited();
        handle.send(BrowserMessage::Navigated(address::route()));
    });
    on(&document(), "visibilitychange", handle, |_, handle| {
        if document().hidden() { leave(handle) } else { handle.send(BrowserMessage::Shown) }
    });
    on(&window(), "pagehide", handle, |_, handle| leave(handle));
    on(&window(), "pageshow", handle, |event, handle| {
        // A page that the browser kept for Back got no events meanwhile.
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            reread(handle);
            handle.send(BrowserMessage::Shown);
        }
    });
    let hearer = handle.clone();
    tabs::RESULTS.with(|channel| channel.listen(move |edits| hearer.send(ArchiveMessage::Found(edits))));
    let hearer = handle.clone();
    tabs::DECKS.with(|channel| channel.listen(move |id| hearer.send(DeckMessage::Changed(DeckId::Own(id)))));
    let hearer = handle.clone();
    tabs::ANSWERS.with(|channel| channel.listen(move |log| hearer.send(ProgressMessage::Changed(log))));
    on(&window(), "storage", handle, |event, handle| {
        let event: &StorageEvent = event.unchecked_ref();
        storage::flush();
        let Some(key) = event.key() else { return reread(handle) };
        if let Some(key) = storage::own_key(&key) {
            handle.send(BrowserMessage::Stored(Edit { key, text: event.new_value() }));
        }
    });
    on(&window(), "resize", handle, |_, handle| handle.send(BrowserMessage::Resized(device::window_size())));
    if handle.model().view().is_embedded() {
        return;
    }
    on(&window(), "dragover", act, |event, _| {
        if event.unchecked_ref::<DragEvent>().data_transfer().is_some_and(|data| holds(&data, "Files")) {
            event.prevent_default();
        }
    });
    on(&window(), "drop", &(handle.clone(), act.clone()), |event, (handle, act)| {
        take_files(event, event.unchecked_ref::<DragEvent>().data_transfer(), handle, act)
    });
    on(&window(), "paste", &(handle.clone(), act.clone()), |event, (handle, act)| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        if !data.as_ref().is_some_and(|data| take_list(event, data, handle)) {
            take_files(event, data, handle, act);
        }
    });
}

fn on<T: Clone + 'static>(target: &EventTarget, kind: &'static str, with: &T, handler: fn(&Event, &T)) {
    let with = with.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, kind, options, move |event| handler(event, &with)).forget();
}

/// The page may never run again, so nothing is left for later.
fn leave(handle: &Handle) {
    handle.send(BrowserMessage::Hidden);
    storage::flush();
}

fn reread(handle: &Handle) {
    if let Some(entries) = storage::shared() {
        handle.send(BrowserMessage::Reread(entries));
    }
}

fn holds(data: &DataTransfer, kind: &str) -> bool {
    data.types().includes(&kind.into(), 0)
}

/// Text that is pasted outside any field, where decks are made, is a list. Says whether it was taken.
fn take_list(event: &Event, data: &DataTransfer, handle: &Handle) -> bool {
    let is_typing = event.target().is_some_and(|target| {
        target.has_type::<HtmlTextAreaElement>() || target.has_type::<HtmlInputElement>()
    });
    let text = data.get_data("text/plain").unwrap_or_default();
    // A copied file comes with its name as text, and copied cells with a picture of themselves.
    let is_file = holds(data, "Files") && !text.contains('\t');
    let is_open = matches!(handle.model().view().route, Route::Home | Route::Decks | Route::Editor)
        && handle.model().view().dialog.is_none();
    if is_typing || is_file || !is_open || text.trim().is_empty() {
        return false;
    }
    handle.send(EditorMessage::Begin);
    let earlier = handle.model().view().draft().list.text.clone();
    handle.send(Revision::Words(if earlier.trim().is_empty() {
        text
    } else {
        format!("{}\n{text}", earlier.trim_end())
    }));
    true
}

fn take_files(event: &Event, data: Option<DataTransfer>, handle: &Handle, act: &Callback<Action>) {
    let Some(data) = data else { return };
    // Cells copied from a spreadsheet come with a picture of themselves.
    let is_typing = holds(&data, "text/plain")
        && event.target().is_some_and(|target| target.has_type::<HtmlTextAreaElement>());
    let mut files = files::listed(data.files());
    let folders = folders::among(&data);
    if files.is_empty() || is_typing {
        return;
    }
    event.prevent_default();
    if matches!(handle.model().view().route, Route::Simple(_)) {
        return;
    }
    // A folder is listed among the files too, as one that cannot be read.
    files.retain(|file| folders.iter().all(|folder| folder.name() != file.name()));
    act.emit(Task::AddFiles(files).into());
    for folder in folders {
        act.emit(Task::AddFolder(folder).into());
    }
}
